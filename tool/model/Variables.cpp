#include "model/Variables.h"

#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

const VarDecl *variableNamedBy(const Expr *expression) {
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(expression); opaque && opaque->getSourceExpr())
    expression = opaque->getSourceExpr();
  const auto *reference = dyn_cast<DeclRefExpr>(expression->IgnoreParens());
  return reference ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr;
}

const ObjCMethodDecl *enclosingMethod(const Decl *declaration) {
  return dyn_cast_or_null<ObjCMethodDecl>(declaration->getNonClosureContext());
}

namespace {

class UseFinder : public DynamicRecursiveASTVisitor {
public:
  explicit UseFinder(llvm::DenseMap<const VarDecl *, VariableUse> &uses) : uses(uses) {}

  bool VisitImplicitCastExpr(ImplicitCastExpr *cast) override {
    if (cast->getCastKind() == CK_LValueToRValue)
      explained.insert(cast->getSubExpr()->IgnoreParens());
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator *operation) override {
    return !operation->isAssignmentOp() || assigns(operation->getLHS());
  }

  bool VisitUnaryOperator(UnaryOperator *operation) override {
    return !operation->isIncrementDecrementOp() || assigns(operation->getSubExpr());
  }

  bool VisitTypeOfExprTypeLoc(TypeOfExprTypeLoc type) override {
    explained.insert(type.getUnderlyingExpr()->IgnoreParens());
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *reference) override {
    if (const auto *variable = dyn_cast<VarDecl>(reference->getDecl())) {
      uses[variable].isMentioned = true;
      uses[variable].isExposed |= !explained.contains(reference);
    }
    return true;
  }

  bool VisitObjCMessageExpr(ObjCMessageExpr *send) override {
    if (send->isDelegateInitCall() && method)
      uses[method->getSelfDecl()].isAssigned = true;
    return true;
  }

  bool VisitObjCMethodDecl(ObjCMethodDecl *declaration) override {
    method = declaration;
    return true;
  }

  bool VisitBlockDecl(BlockDecl *block) override {
    for (const BlockDecl::Capture &capture : block->captures())
      uses[capture.getVariable()].isCapturedByBlock = true;
    return true;
  }

  // Only the semantic form has the loads.
  bool TraversePseudoObjectExpr(PseudoObjectExpr *expression) override {
    for (Expr *semantic : expression->semantics()) {
      auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
      if (opaque && opaque->isGLValue() && !opaque->getType()->isArrayType())
        explained.insert(opaque->getSourceExpr()->IgnoreParens());
      TraverseStmt(opaque ? opaque->getSourceExpr() : semantic);
    }
    return true;
  }

private:
  bool assigns(const Expr *target) {
    if (const VarDecl *variable = variableNamedBy(target)) {
      uses[variable].isAssigned = true;
      explained.insert(target->IgnoreParens());
    }
    return true;
  }

  llvm::DenseMap<const VarDecl *, VariableUse> &uses;
  llvm::DenseSet<const Expr *> explained;
  const ObjCMethodDecl *method = nullptr;
};

} // namespace

void Variables::analyse(Decl *declaration) { UseFinder(uses).TraverseDecl(declaration); }

bool Variables::isByReference(const VarDecl *variable) const {
  return variable->hasAttr<BlocksAttr>() && useOf(variable).isCapturedByBlock;
}

} // namespace unbracket
