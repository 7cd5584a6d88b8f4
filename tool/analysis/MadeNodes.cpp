#include "analysis/MadeNodes.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

const Expr *implicitOperandOf(const Expr *node) {
  if (isa<MaterializeTemporaryExpr, CXXBindTemporaryExpr, FullExpr>(node))
    return cast<Expr>(*node->child_begin());
  if (const auto *construction = dyn_cast<CXXConstructExpr>(node))
    return construction->getParenOrBraceRange().isInvalid() && construction->getNumArgs() > 0 ? construction->getArg(0)
                                                                                              : nullptr;
  const auto *call = dyn_cast<CXXMemberCallExpr>(node);
  const auto *member = call ? dyn_cast<MemberExpr>(call->getCallee()) : nullptr;
  return member && member->getMemberLoc().isInvalid() ? member->getBase() : nullptr;
}

static const Expr *definitionOf(const Expr *semantic) {
  const auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
  return opaque ? opaque->getSourceExpr() : semantic;
}

// An operand holds no opaque value but its own.
bool isMade(const Expr *node) {
  if (isa<OpaqueValueExpr>(node))
    return true;
  if (const auto *send = dyn_cast<ObjCMessageExpr>(node))
    return send->isImplicit();
  if (const auto *cast = dyn_cast<ImplicitCastExpr>(node))
    return isMade(cast->getSubExpr());
  if (const auto *parentheses = dyn_cast<ParenExpr>(node))
    return isMade(parentheses->getSubExpr());
  if (const Expr *operand = implicitOperandOf(node))
    return isMade(operand);
  if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(node))
    return isMade(operation->getArg(0));
  const auto *binary = dyn_cast<BinaryOperator>(node);
  return binary && isMade(binary->getLHS());
}

static SmallVector<const Expr *> partsOf(const Expr *made) {
  if (const Expr *operand = implicitOperandOf(made))
    return {operand};
  if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(made))
    return SmallVector<const Expr *>(operation->arguments());
  return llvm::map_to_vector(made->children(), [](const Stmt *child) { return cast<Expr>(child); });
}

static void collectOperands(Expr *node, bool isIncrement, SmallVectorImpl<Expr *> &operands) {
  if (!isMade(node)) {
    if (!isIncrement || !isa<IntegerLiteral>(node->IgnoreImpCasts()))
      operands.push_back(node);
    return;
  }
  for (const Expr *part : partsOf(node))
    collectOperands(const_cast<Expr *>(part), isIncrement, operands);
}

SmallVector<Expr *> writtenOperands(PseudoObjectExpr *expression) {
  SmallVector<Expr *> operands;
  for (Expr *semantic : expression->semantics()) {
    auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
    Expr *definition = opaque ? opaque->getSourceExpr() : semantic;
    bool isIncrement = isa<UnaryOperator>(expression->getSyntacticForm()) && isMade(definition);
    collectOperands(definition, isIncrement, operands);
  }
  return operands;
}

static void collectUses(const Expr *node, SmallVectorImpl<const OpaqueValueExpr *> &uses) {
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(node))
    uses.push_back(opaque);
  else if (isMade(node))
    for (const Expr *part : partsOf(node))
      collectUses(part, uses);
}

SmallVector<const OpaqueValueExpr *> opaqueUses(const PseudoObjectExpr *expression, bool withResult) {
  SmallVector<const OpaqueValueExpr *> uses;
  for (const Expr *semantic : expression->semantics())
    collectUses(definitionOf(semantic), uses);
  if (const auto *result = dyn_cast_or_null<OpaqueValueExpr>(expression->getResultExpr()); result && withResult)
    uses.push_back(result);
  return uses;
}

const Expr *lastActionOf(const PseudoObjectExpr *expression) {
  return expression->getSemanticExpr(expression->getNumSemanticExprs() - 1);
}

} // namespace unbracket
