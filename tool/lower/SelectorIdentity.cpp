#include "lower/SelectorIdentity.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

/// Whether the node only hands on the selector that is its operand.
static bool isTransparent(const Stmt *node) {
  if (const auto *implicit = dyn_cast_or_null<ImplicitCastExpr>(node))
    return implicit->getCastKind() == CK_LValueToRValue || implicit->getCastKind() == CK_NoOp;
  return isa_and_nonnull<ParenExpr, MaterializeTemporaryExpr>(node);
}

static bool isNull(Unit &unit, const Expr *expression) {
  return expression->IgnoreParenCasts()->isNullPointerConstant(unit.context, Expr::NPC_ValueDependentIsNotNull) !=
         Expr::NPCK_NotNull;
}

/// A template such as std::map compares its arguments in code that is not lowered. It must not be one that changes
/// them.
static bool isKeyOfTemplate(const CallExpr *call, const Expr *argument) {
  const FunctionDecl *callee = call->getDirectCallee();
  const auto *reference = dyn_cast<DeclRefExpr>(argument);
  return callee && callee->isTemplateInstantiation() &&
         (argument->isPRValue() || argument->getType().isConstQualified() || isa<MaterializeTemporaryExpr>(argument) ||
          (reference && isa<ImplicitParamDecl>(reference->getDecl())));
}

static bool readsAddress(Unit &unit, const Stmt *user, const Expr *operand) {
  if (const auto *comparison = dyn_cast_or_null<BinaryOperator>(user))
    return comparison->isComparisonOp() && !isNull(unit, comparison->getLHS()) && !isNull(unit, comparison->getRHS());
  if (const auto *conversion = dyn_cast_or_null<CastExpr>(user))
    return operand->isPRValue() && !conversion->getType()->isObjCSelType() &&
           llvm::is_contained({CK_BitCast, CK_PointerToIntegral, CK_CPointerToObjCPointerCast},
                              conversion->getCastKind());
  const auto *call = dyn_cast_or_null<CallExpr>(user);
  return call && isKeyOfTemplate(call, operand);
}

void indexSelectorIdentity(Unit &unit, const Ancestry &ancestry, const Expr *expression) {
  if (expression->getType().isNull() || !expression->getType()->isObjCSelType() || ancestry.isUnevaluated ||
      isTransparent(expression) || isa<ObjCSelectorExpr, CastExpr, CXXDefaultArgExpr>(expression))
    return;
  size_t level = 1;
  while (isTransparent(ancestry.at(level).statement))
    ++level;
  if (!readsAddress(unit, ancestry.at(level).statement, cast<Expr>(ancestry.at(level - 1).statement)) ||
      ancestry.isInStaticInitializer())
    return;
  const Span span = unit.tokens.span(expression);
  unit.replace(
      span, expression, "selector identity",
      [&unit, span, expression] {
        return unit.text.format("UB_UNIQUE($0)", unit.inside(span, expression, Unit::DiscardLayer));
      },
      Unit::DiscardLayer);
}

} // namespace unbracket
