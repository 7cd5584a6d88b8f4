#include "lower/Jumps.h"

#include "lower/Aggregates.h"
#include "lower/Locals.h"
#include "lower/Ownership.h"
#include "lower/Temporaries.h"
#include "model/Lifetime.h"

#include "clang/AST/Attr.h"
#include "clang/AST/StmtObjC.h"

using namespace clang;

namespace unbracket {

Result Result::of(Unit &unit, const Ancestry &ancestry) {
  const FunctionType *function = ancestry.functionType();
  const auto *method = function ? nullptr : cast<ObjCMethodDecl>(ancestry.function());
  Result result;
  result.type = function ? function->getReturnType() : method->getReturnType();
  bool givesOwnership =
      function ? function->getExtInfo().getProducesResult() : method->hasAttr<NSReturnsRetainedAttr>();
  result.isRetained = unit.usesArc() && result.type->isObjCRetainableType() &&
                      (givesOwnership || !result.type->isObjCARCImplicitlyUnretainedType());
  result.isAutoreleased = result.isRetained && !givesOwnership;

  const Stmt *outermostPool = nullptr;
  for (const Ancestry::Step &step : ancestry.outwards()) {
    if (step.declaration == ancestry.function())
      break;
    if (isa_and_nonnull<ObjCAutoreleasePoolStmt>(step.statement))
      outermostPool = step.statement;
  }
  result.leavesPool = result.isAutoreleased && outermostPool && !(ancestry.region && ancestry.region->isTry());
  if (result.leavesPool)
    unit.poolsThatReturn.insert(outermostPool);
  return result;
}

Text Result::returnOwned(Unit &unit, Text value) const {
  if (leavesPool || isAutoreleased) {
    Text object = unit.text.format(type->isPointerType() ? "(ub_id)$0" : "$0", value);
    value = fromObject(unit, type,
                       leavesPool ? unit.text.format("($0 = $1)", unit.names.local("returned"), object)
                                  : unit.text.format("ub_autorelease_returned($0$1)", unit.text.joint(), object));
  }
  return unit.text.format("return $0;", value);
}

Text outcomeOf(Unit &unit, const Exit &exit) {
  static constexpr StringRef Names[] = {"UB_RETURN", "UB_BREAK", "UB_CONTINUE", "UB_GOTO"};
  return unit.text.format(exit.labelNumber ? "$0 + $1" : "$0", Names[exit.kind], exit.labelNumber);
}

static const Expr *withoutCleanups(const Expr *value) {
  return isa<FullExpr>(value) ? cast<FullExpr>(value)->getSubExpr() : value;
}

/// The operand under the cast by which clang retains it, if there is one.
static const Expr *unretained(const Expr *value) {
  const auto *cast = dyn_cast<ImplicitCastExpr>(withoutCleanups(value));
  if (!cast)
    return nullptr;
  return cast->getCastKind() == CK_ARCProduceObject ? cast->getSubExpr() : unretained(cast->getSubExpr());
}

/// Nil and a string literal need no owner, and the caller already keeps `self` alive.
static bool outlivesCall(Unit &unit, const Expr *value) {
  const auto *self = dyn_cast_or_null<ImplicitParamDecl>(variableNamedBy(value->IgnoreParenImpCasts()));
  return (self && self->isARCPseudoStrong() && !unit.region) || isa<ObjCStringLiteral>(value->IgnoreParenImpCasts()) ||
         value->IgnoreParenCasts()->isNullPointerConstant(unit.context, Expr::NPC_NeverValueDependent);
}

/// A strong local that is about to be released can give its reference to the caller instead.
static const VarDecl *movableLocal(Unit &unit, const Expr *value) {
  const VarDecl *variable = variableNamedBy(value->IgnoreParenImpCasts());
  if (!unit.optimizes || !variable || !variable->hasLocalStorage() || !variable->getType()->isObjCObjectPointerType() ||
      lifetimeOf(variable->getType()) != Lifetime::Strong || variable->isARCPseudoStrong() ||
      isa<ParmVarDecl>(variable))
    return nullptr;
  bool isSeenLater =
      unit.variables.useOf(variable).isExposed || variable->hasAttr<CleanupAttr>() || variable->hasAttr<BlocksAttr>();
  return isSeenLater || isBorrowed(unit, variable) || !unit.regions.isDeclaredIn(variable, unit.region) ||
                 unit.variables.useOf(variable).isCapturedByBlock
             ? nullptr
             : variable;
}

static Text lowerReturn(Unit &unit, const ReturnStmt *jump, const Result &result, bool leavesTry) {
  Composer &text = unit.text;
  const Expr *written = jump->getRetValue();
  if (!written)
    return text.code("return UB_RETURN;");
  if (written->isTypeDependent())
    return result.returnOwned(
        unit, fromObject(unit, result.type, text.format("ub::own($0).retained()", unit.value(written))));
  const Expr *bare = unretained(written);
  bool skipsRetain = bare && (!result.isRetained || (result.isAutoreleased && !leavesTry && outlivesCall(unit, bare)));
  if (const VarDecl *local = bare && result.isRetained && !leavesTry ? movableLocal(unit, bare) : nullptr)
    return result.returnOwned(
        unit, fromObject(unit, result.type,
                         text.format("ub_take($0)",
                                     addressOfObject(unit, local->getType(), text.code(unit.names.of(local))))));
  Text value =
      withTemporaries(unit, written, [&] { return unit.value(skipsRetain ? bare : withoutCleanups(written)); });
  if (!leavesTry)
    return skipsRetain ? text.format("return $0;", value) : result.returnOwned(unit, value);

  Text place = text.format("*$0", unit.names.local("result"));
  if (result.isRetained || (result.type->isRecordType() && result.type.isDestructedType()))
    value = assignOwned(unit, result.type, place, value);
  else if (!result.type->isVoidType())
    value = text.format("$0 = $1", place, value);
  return text.format("{\n  $0;\n  return UB_RETURN;\n}", value);
}

void indexJump(Unit &unit, const Ancestry &ancestry, const Stmt *jump) {
  const Exit *exit = unit.regions.exitOf(jump);
  if (exit && unit.isCxx())
    return unit.refuse(jump->getBeginLoc(), "a jump out of @finally in Objective-C++");
  const auto *leaving = dyn_cast<ReturnStmt>(jump);
  if (!leaving) {
    if (exit)
      unit.replace(jump, "jump out of @try",
                   [&unit, exit = *exit] { return unit.text.format("return $0;", outcomeOf(unit, exit)); });
    return;
  }
  const Expr *value = leaving->getRetValue();
  if (exit ||
      (value && (value->isTypeDependent() ? Result::of(unit, ancestry).isRetained : unretained(value) != nullptr)))
    unit.replace(jump, "return", [&unit, leaving, result = Result::of(unit, ancestry), leavesTry = exit != nullptr] {
      return lowerReturn(unit, leaving, result, leavesTry);
    });
}

} // namespace unbracket
