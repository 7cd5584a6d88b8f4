#include "dialect/cxx/TemplateParameters.h"

#include "analysis/Lifetime.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket::cxx {

namespace {

struct MentionFinder : ConstDynamicRecursiveASTVisitor {
  explicit MentionFinder(const TemplateTypeParmDecl *wanted) : wanted(wanted) {}

  bool TraverseFunctionProtoType(const FunctionProtoType *function, bool withQualifier) override {
    llvm::SaveAndRestore inside(isInSignature, true);
    return ConstDynamicRecursiveASTVisitor::TraverseFunctionProtoType(function, withQualifier);
  }

  bool VisitTemplateTypeParmType(const TemplateTypeParmType *type) override {
    if (type->getDepth() == wanted->getDepth() && type->getIndex() == wanted->getIndex())
      (isInSignature ? inside : outside) = true;
    return true;
  }

  const TemplateTypeParmDecl *wanted;
  bool isInSignature = false, inside = false, outside = false;
};

} // namespace

bool isDeducedFromSignature(const TemplateTypeParmDecl *parameter) {
  if (!parameter)
    return false;
  MentionFinder finder(parameter);
  if (const auto *function = dyn_cast<FunctionDecl>(parameter->getDeclContext()))
    for (const ParmVarDecl *each : function->parameters())
      finder.TraverseType(each->getType().getCanonicalType());
  else if (const auto *partial = dyn_cast<ClassTemplatePartialSpecializationDecl>(parameter->getDeclContext()))
    finder.TraverseTemplateArguments(partial->getTemplateArgs().asArray());
  return finder.inside && !finder.outside;
}

bool mayBePlain(const TemplateTypeParmDecl *parameter) {
  const auto *function = parameter ? dyn_cast<FunctionDecl>(parameter->getDeclContext()) : nullptr;
  return (function && isCalledWithPlainPointers(function)) || isDeducedFromSignature(parameter);
}

std::string declareInSignature(const TypePrinter &types, const ASTContext &context, QualType type, StringRef name) {
  const bool isPack = isa<PackExpansionType>(type);
  QualType single = type.getNonPackExpansionType();
  const auto *parameter = single->getAs<TemplateTypeParmType>();
  if (!context.getLangOpts().ObjCAutoRefCount || !single->isDependentType() || single->isReferenceType() ||
      single->isPointerType() || single->isBlockPointerType() ||
      (parameter && isDeducedFromSignature(parameter->getDecl())))
    return types.declareParameter(type, name);
  return ("ub::unwrapped<" + types.declareValue(single) + (isPack ? ">..." : ">") + (name.empty() ? "" : " ") + name)
      .str();
}

} // namespace unbracket::cxx
