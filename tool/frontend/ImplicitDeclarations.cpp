#include "frontend/ImplicitDeclarations.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace unbracket {
namespace {

class Finder : public ASTConsumer, DynamicRecursiveASTVisitor {
public:
  explicit Finder(bool &isFound) : isFound(isFound) {}

  void HandleTranslationUnit(ASTContext &context) override { TraverseAST(context); }

  // Clang also declares its own builtins as they are used. Those of the C library should have had a header.
  bool VisitDeclRefExpr(DeclRefExpr *reference) override {
    if (const auto *function = dyn_cast<FunctionDecl>(reference->getDecl()); function && function->isImplicit()) {
      const unsigned builtin = function->getBuiltinID();
      isFound = builtin == 0 || function->getASTContext().BuiltinInfo.isPredefinedLibFunction(builtin);
    }
    return !isFound;
  }

private:
  bool &isFound;
};

class FindingAction : public ASTFrontendAction {
public:
  bool isFound = false;

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &, StringRef) override {
    return std::make_unique<Finder>(isFound);
  }
};

} // namespace

bool callsUndeclaredFunction(const Invocation &invocation, const Installation &installation) {
  FindingAction action;
  llvm::raw_null_ostream nowhere;
  // A source that came through a pipe cannot be read again, and has the benefit of the doubt.
  return invocation.source == "-" || !runAction(action, invocation, installation, nowhere) || action.isFound;
}

} // namespace unbracket
