#include "lower/objc/SelectorIdentity.h"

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

static bool isNull(ASTContext &context, const Expr *expression) {
  return expression->IgnoreParenCasts()->isNullPointerConstant(context, Expr::NPC_ValueDependentIsNotNull) !=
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

static bool readsAddress(ASTContext &context, const Stmt *user, const Expr *operand) {
  if (const auto *comparison = dyn_cast_or_null<BinaryOperator>(user))
    return comparison->isComparisonOp() && !isNull(context, comparison->getLHS()) &&
           !isNull(context, comparison->getRHS());
  if (const auto *conversion = dyn_cast_or_null<CastExpr>(user))
    return operand->isPRValue() && !conversion->getType()->isObjCSelType() &&
           llvm::is_contained({CK_BitCast, CK_PointerToIntegral, CK_CPointerToObjCPointerCast},
                              conversion->getCastKind());
  const auto *call = dyn_cast_or_null<CallExpr>(user);
  return call && isKeyOfTemplate(call, operand);
}

void indexSelectorIdentity(Site &site, const Expr *expression) {
  if (expression->getType().isNull() || !expression->getType()->isObjCSelType() || site.ancestry.isUnevaluated ||
      isTransparent(expression) || isa<ObjCSelectorExpr, CastExpr, CXXDefaultArgExpr>(expression))
    return;
  size_t level = 1;
  while (isTransparent(site.ancestry.at(level).statement))
    ++level;
  if (!readsAddress(site.context, site.ancestry.at(level).statement,
                    cast<Expr>(site.ancestry.at(level - 1).statement)) ||
      site.ancestry.isInStaticInitializer())
    return;
  const Span span = site.tokens.span(expression);
  site.replace(
      span, expression, "selector identity",
      [span, expression](Emitter &out) {
        return out.text.format("UB_UNIQUE($0)", out.inside(span, expression, Layer::Discard));
      },
      Layer::Discard);
}

} // namespace unbracket
