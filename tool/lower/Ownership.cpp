#include "lower/Ownership.h"

#include "lower/Aggregates.h"
#include "lower/ByReference.h"
#include "lower/DotSyntax.h"
#include "lower/Expression.h"
#include "lower/Sequence.h"
#include "lower/Temporaries.h"
#include "model/Lifetime.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

/// A C pointer with the NSObject attribute is counted like an object, but C sees another type.
static Text asObject(Unit &unit, QualType type, Text value) {
  return type->isPointerType() ? unit.text.format("(ub_id)($0)", value) : value;
}
Text fromObject(Unit &unit, QualType type, Text object) {
  return type->isPointerType() || (unit.isCxx() && !type->isObjCIdType() && !type->isObjCQualifiedIdType())
             ? unit.text.format("(($0)$1)", unit.types.declareValue(type), object)
             : object;
}

static bool isWeakLoad(const CastExpr *cast) {
  return cast->getCastKind() == CK_LValueToRValue && lifetimeOf(cast->getSubExpr()->getType()) == Lifetime::Weak;
}

/// Looks through what changes only the static type of an object.
static const Expr *sameObject(const Expr *expression) {
  expression = expression->IgnoreParens();
  if (const auto *full = dyn_cast<FullExpr>(expression))
    return sameObject(full->getSubExpr());
  const auto *cast = dyn_cast<CastExpr>(expression);
  bool isRetyping =
      cast && cast->getSubExpr()->getType()->isObjCRetainableType() &&
      llvm::is_contained({CK_NoOp, CK_BitCast, CK_BlockPointerToObjCPointerCast, CK_AnyPointerToBlockPointerCast},
                         cast->getCastKind());
  return isRetyping ? sameObject(cast->getSubExpr()) : expression;
}

static bool isNil(Unit &unit, const Expr *expression) {
  const auto *cast = dyn_cast<CastExpr>(sameObject(expression));
  return cast && (cast->getCastKind() == CK_NullToPointer || isNil(unit, cast->getSubExpr())) &&
         unit.effects.of(expression).isNone();
}

bool isAlreadyOwned(const Expr *written) {
  const Expr *expression = sameObject(written);
  if (const auto *dot = dyn_cast<PseudoObjectExpr>(expression))
    return dot->isPRValue() && !isa<OpaqueValueExpr>(dot->getResultExpr());
  const auto *cast = dyn_cast<CastExpr>(expression);
  return cast && (isWeakLoad(cast) ||
                  llvm::is_contained({CK_ARCConsumeObject, CK_ARCReclaimReturnedObject, CK_ARCExtendBlockObject},
                                     cast->getCastKind()));
}

Text alreadyOwned(Unit &unit, const Expr *written) {
  if (!isAlreadyOwned(written))
    return nullptr;
  const Expr *expression = sameObject(written);
  if (const auto *dot = dyn_cast<PseudoObjectExpr>(expression))
    return asObject(unit, dot->getType(), lowerDotSyntax(unit, dot, true));
  const auto *cast = llvm::cast<CastExpr>(expression);
  const Expr *operand = cast->getSubExpr();
  if (isWeakLoad(cast))
    return copyOf(unit, operand->getType(), unit.primary(operand));
  switch (cast->getCastKind()) {
  case CK_ARCConsumeObject:
    return asObject(unit, operand->getType(), unit.value(operand));
  case CK_ARCReclaimReturnedObject:
    return unit.text.format("ub_claim_returned($0$1)", unit.text.joint(),
                            asObject(unit, operand->getType(), unit.value(operand)));
  default:
    return retained(unit, operand);
  }
}

Text retained(Unit &unit, const Expr *expression) {
  if (isNil(unit, expression))
    return unit.value(expression);
  QualType type = expression->getType();
  Text object = alreadyOwned(unit, expression);
  if (!object)
    object = unit.text.format(type->isBlockPointerType() ? "ub_retain_block($0)" : "ub_retain($0)",
                              asObject(unit, type, unit.value(expression)));
  return fromObject(unit, type, object);
}

Text lowerOwnershipCast(Unit &unit, const ImplicitCastExpr *cast) {
  const Expr *operand = cast->getSubExpr();
  CastKind kind = cast->getCastKind();
  if (kind == CK_ARCProduceObject)
    return retained(unit, operand);
  if (kind == CK_LValueToRValue && isOwningValue(cast)) {
    const auto *opaque = dyn_cast<OpaqueValueExpr>(operand);
    bool isFresh = isa<CompoundLiteralExpr>((opaque ? opaque->getSourceExpr() : operand)->IgnoreParens());
    return isFresh ? unit.value(operand) : copyOf(unit, operand->getType(), unit.primary(operand));
  }
  if (!isWeakLoad(cast) &&
      !llvm::is_contained({CK_ARCConsumeObject, CK_ARCReclaimReturnedObject, CK_ARCExtendBlockObject}, kind))
    return nullptr;
  Text owned = alreadyOwned(unit, cast);
  if (unit.discarded.contains(cast))
    return unit.text.format("ub_release($0)", owned);
  if (unit.isCxx())
    return unit.text.format("ub::adopt<$0>($1).get()", unit.types.declareValue(cast->getType()), owned);
  return fromObject(unit, cast->getType(),
                    unit.usesArc() ? releasedLater(unit, owned) : unit.text.format("ub_autorelease($0)", owned));
}

Text assignUnowned(Unit &unit, QualType type, Text place, Text value) {
  if (unit.isCxx())
    return unit.text.format("($0 = $1)", place,
                            fromObject(unit, type,
                                       lifetimeOf(type) == Lifetime::Autoreleasing
                                           ? unit.text.format("ub_autorelease(ub_retain($0))", value)
                                           : value));
  Text address = addressOfObject(unit, type, place);
  switch (lifetimeOf(type)) {
  case Lifetime::Strong:
    return unit.text.format("ub_store_strong($0, $1)", address, value);
  case Lifetime::Weak:
    return unit.text.format("ub_store_weak($0, $1)", address, value);
  case Lifetime::Autoreleasing:
    return unit.text.format("($0 = ub_autorelease(ub_retain($1)))", place, value);
  default:
    return unit.text.format("($0 = $1)", place, value);
  }
}

/// The right side goes first: it may free the object that holds the left, or move a __block variable.
static Text lowerAssignment(Unit &unit, const BinaryOperator *assignment) {
  const Expr *target = assignment->getLHS();
  const Expr *source = assignment->getRHS();
  QualType type = target->getType();
  Lifetime lifetime = lifetimeOf(type);
  const auto *send = dyn_cast<ObjCMessageExpr>(sameObject(source));
  if (send && send->isDelegateInitCall() && variableNamedBy(target) == unit.method->getSelfDecl())
    return unit.value(send); // which has stored its result in self

  bool isOwned = lifetime == Lifetime::Aggregate;
  Operand value = Operand::of(unit, source, source->getType());
  if (lifetime == Lifetime::Strong || lifetime == Lifetime::Autoreleasing) {
    value.type = unit.context.getObjCIdType();
    value.write = [&] {
      Text object =
          type->isBlockPointerType() && !isNil(unit, source) ? retained(unit, source) : alreadyOwned(unit, source);
      isOwned = object != nullptr;
      return isOwned ? object : asObject(unit, type, unit.value(source));
    };
  }
  Operand place{type, unit.effects.of(target), [&] { return unit.primary(target); }, false, NoIndex, nullptr};
  Sequence sequence(unit);
  SmallVector<Text> operands = unit.isCxx() ? SmallVector<Text>{value.write(), place.write()}
                                            : evaluateInOrder(sequence, {value, place}, "value", false, false);

  Composer &text = unit.text;
  bool isDiscarded = unit.discarded.contains(assignment);
  Text result = nullptr;
  if (lifetime == Lifetime::Trivial)
    return sequence.finish(text.format("$0 $1 $2", operands[1], assignment->getOpcodeStr(), operands[0]));
  if (!isOwned)
    result = assignUnowned(unit, type, operands[1], operands[0]);
  else if (lifetime == Lifetime::Autoreleasing)
    result =
        text.format("($0 = $1)", operands[1], fromObject(unit, type, text.format("ub_autorelease($0)", operands[0])));
  else
    result = assignOwned(unit, type, operands[1], operands[0]);
  if (!isDiscarded && !unit.isCxx())
    result = lifetime == Lifetime::Aggregate ? copyOf(unit, type, text.format("*$0", result))
                                             : fromObject(unit, type, result);
  return sequence.finish(result);
}

static void indexAssignment(Unit &unit, const Ancestry &ancestry, const BinaryOperator *assignment) {
  const Expr *target = assignment->getLHS();
  const auto *send = dyn_cast<ObjCMessageExpr>(sameObject(assignment->getRHS()));
  // C++ evaluates the right side first, and an owner assigns itself.
  if (unit.isCxx() && lifetimeOf(target->getType()) != Lifetime::Autoreleasing &&
      !(send && send->isDelegateInitCall() && isa_and_nonnull<ImplicitParamDecl>(variableNamedBy(target))))
    return;
  if (lifetimeOf(target->getType()) == Lifetime::Trivial &&
      !(isInByReferenceVariable(unit, target) && unit.effects.of(assignment->getRHS()).writesMemory))
    return;
  if (ancestry.isDiscarded())
    unit.discarded.insert(assignment);
  unit.replace(assignment, "assignment", [&unit, assignment] { return lowerAssignment(unit, assignment); });
}

static void indexCast(Unit &unit, const Ancestry &ancestry, const ImplicitCastExpr *cast) {
  CastKind kind = cast->getCastKind();
  bool isKept = isWeakLoad(cast) ||
                llvm::is_contained({CK_ARCConsumeObject, CK_ARCReclaimReturnedObject, CK_ARCExtendBlockObject}, kind);
  if (!isKept && kind != CK_ARCProduceObject && !(kind == CK_LValueToRValue && isOwningValue(cast)))
    return;
  if (isKept && ancestry.isDiscarded())
    unit.discarded.insert(cast);
  else if (isKept)
    reserveTemporaries(unit, ancestry);
  unit.replace(cast, "ownership", [&unit, cast] { return lowerExpression(unit, cast); });
}

static void indexInitializer(Unit &unit, const InitListExpr *list) {
  for (OwnedElement element : ownedElementsOf(list)) {
    const Expr *value = element.value;
    if (isNil(unit, value))
      continue;
    if (element.isRepeated)
      unit.refuse(value->getExprLoc(), "a range designator that gives one object several owners");
    unit.replace(unit.tokens.span(value), list, "ownership", [&unit, value] {
      return withTemporaries(unit, value,
                             [&] { return isOwningValue(value) ? unit.value(value) : retained(unit, value); });
    });
  }
}

/// A member of a struct that no variable holds, as in `makeEntry().item`.
static Text lowerMemberOfValue(Unit &unit, const MemberExpr *member) {
  const Expr *base = member->getBase();
  QualType type = member->getMemberDecl()->getType();
  Text place = destroyedLater(unit, base->getType(), unit.value(base));
  if (member->getMemberDecl()->getIdentifier())
    place = unit.text.format("$0.$1", place, member->getMemberDecl()->getName());
  if (lifetimeOf(type) == Lifetime::Weak)
    return releasedLater(unit, copyOf(unit, type, place));
  return isOwningValue(member) ? copyOf(unit, type, place) : place;
}

static void indexOwningValue(Unit &unit, const Ancestry &ancestry, const Expr *value) {
  const auto *dot = dyn_cast<PseudoObjectExpr>(value);
  bool isAssignment = isa<BinaryOperator>(dot ? dot->getSyntacticForm()->IgnoreParens() : value);
  if (!ancestry.isDiscarded()) {
    if (dot && isAssignment)
      unit.refuse(value->getExprLoc(), "a use of the value assigned to a property whose struct owns objects");
  } else if (!isAssignment && !isa<ParenExpr, FullExpr>(value)) {
    Span span = unit.tokens.span(value);
    unit.replace(
        span, value, "ownership",
        [&unit, value, span] { return discard(unit, value->getType(), unit.inside(span, value, Unit::DiscardLayer)); },
        Unit::DiscardLayer);
  }
}

void indexOwnership(Unit &unit, const Ancestry &ancestry, const Expr *expression) {
  if (ancestry.isUnevaluated || ancestry.isInStaticInitializer())
    return;
  if (isOwningValue(expression))
    indexOwningValue(unit, ancestry, expression);
  if (const auto *cast = dyn_cast<ImplicitCastExpr>(expression)) {
    indexCast(unit, ancestry, cast);
  } else if (const auto *binary = dyn_cast<BinaryOperator>(expression); binary && binary->isAssignmentOp()) {
    indexAssignment(unit, ancestry, binary);
  } else if (const auto *list = dyn_cast<InitListExpr>(expression);
             list && !unit.isCxx() && list->getType().isDestructedType()) {
    indexInitializer(unit, list);
  } else if (const auto *member = dyn_cast<MemberExpr>(expression); member && isOwningValue(member->getBase())) {
    reserveTemporaries(unit, ancestry);
    unit.replace(member, "ownership", [&unit, member] { return lowerMemberOfValue(unit, member); });
  } else if (const auto *stored = dyn_cast<MaterializeTemporaryExpr>(expression);
             stored && isOwningValue(stored->getSubExpr())) {
    reserveTemporaries(unit, ancestry);
    unit.replace(stored, "ownership",
                 [&unit, stored] { return destroyedLater(unit, stored->getType(), unit.value(stored->getSubExpr())); });
  } else if (isa<PseudoObjectExpr>(expression) && unit.usesArc()) {
    reserveTemporaries(unit, ancestry);
  }
}

} // namespace unbracket
