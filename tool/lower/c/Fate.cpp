#include "lower/c/Fate.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

static bool passesOn(const Stmt *holder, const Stmt *operand) {
  if (const auto *binary = dyn_cast_or_null<BinaryOperator>(holder))
    return binary->isCommaOp() && operand == binary->getRHS();
  if (const auto *unary = dyn_cast_or_null<UnaryOperator>(holder))
    return unary->getOpcode() == UO_Extension;
  return isa_and_nonnull<ParenExpr, ImplicitCastExpr, FullExpr>(holder);
}

static bool tests(const Stmt *holder, const Stmt *operand) {
  if (const auto *binary = dyn_cast<BinaryOperator>(holder))
    return binary->isLogicalOp();
  if (const auto *unary = dyn_cast<UnaryOperator>(holder))
    return unary->getOpcode() == UO_LNot;
  if (const auto *choice = dyn_cast<ConditionalOperator>(holder))
    return operand == choice->getCond();
  return isa<IfStmt, WhileStmt, DoStmt, ForStmt>(holder);
}

static bool hasParameterFor(const CallExpr *call, const Stmt *argument) {
  QualType callee = call->getCallee()->getType()->getPointeeType();
  const auto *prototype = callee.isNull() ? nullptr : callee->getAs<FunctionProtoType>();
  return prototype &&
         llvm::is_contained(ArrayRef(call->getArgs(), call->getNumArgs()).take_front(prototype->getNumParams()),
                            argument);
}

static bool converts(const Stmt *holder, const Stmt *operand) {
  if (const auto *binary = dyn_cast<BinaryOperator>(holder))
    return binary->getOpcode() == BO_Assign;
  if (const auto *send = dyn_cast<ObjCMessageExpr>(holder))
    return send->getMethodDecl() && !send->getMethodDecl()->isVariadic();
  if (const auto *call = dyn_cast<CallExpr>(holder))
    return hasParameterFor(call, operand);
  return isa<ReturnStmt, CaseStmt, InitListExpr, DesignatedInitExpr, ExplicitCastExpr, ArraySubscriptExpr>(holder);
}

Fate fateOf(const Ancestry &ancestry) {
  if (ancestry.isDiscarded())
    return Fate::Discarded;
  size_t level = 0;
  while (passesOn(ancestry.at(level + 1).statement, ancestry.at(level).statement))
    ++level;
  const Stmt *operand = ancestry.at(level).statement;
  Ancestry::Level holder = ancestry.at(level + 1);
  if (const auto *variable = dyn_cast_or_null<VarDecl>(holder.declaration))
    return variable->getType()->getContainedAutoType() ? Fate::Inspected : Fate::Converted;
  if (!holder.statement)
    return holder.declaration ? Fate::Converted : Fate::Inspected;
  const auto *selection = dyn_cast<GenericSelectionExpr>(holder.statement);
  if (isa<UnaryExprOrTypeTraitExpr>(holder.statement) ||
      (selection && selection->isExprPredicate() && operand == selection->getControllingExpr()))
    return Fate::Inspected;
  if (ancestry.isValueOfStatements(level))
    return Fate::Yielded;
  if (tests(holder.statement, operand))
    return Fate::Tested;
  return converts(holder.statement, operand) ? Fate::Converted : Fate::Operand;
}

} // namespace unbracket
