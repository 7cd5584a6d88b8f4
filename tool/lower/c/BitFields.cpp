#include "lower/c/BitFields.h"

#include "lower/c/Casts.h"
#include "lower/c/Fate.h"

using namespace clang;

namespace unbracket {

/// The bit-field whose value the expression itself yields, if its type has bits to spare.
static const FieldDecl *accessedBy(const Expr *expression, const ASTContext &context) {
  const Expr *place = nullptr;
  if (const auto *load = dyn_cast<ImplicitCastExpr>(expression))
    place = load->getCastKind() == CK_LValueToRValue ? load->getSubExpr() : nullptr;
  else if (const auto *binary = dyn_cast<BinaryOperator>(expression))
    place = binary->isAssignmentOp() ? binary->getLHS() : nullptr;
  else if (const auto *unary = dyn_cast<UnaryOperator>(expression))
    place = unary->isIncrementDecrementOp() ? unary->getSubExpr() : nullptr;
  else if (isa<MemberExpr>(expression) && expression->isPRValue())
    place = expression;
  const FieldDecl *field = place ? place->getSourceBitField() : nullptr;
  return field && field->getBitWidthValue() < context.getIntWidth(field->getType()) ? field : nullptr;
}

static bool isWide(const FieldDecl *field, const ASTContext &context) {
  return field->getBitWidthValue() > context.getIntWidth(context.IntTy);
}

static bool isSigned(const FieldDecl *field) { return field->getType()->isSignedIntegerOrEnumerationType(); }

static bool showsItsType(const Site &site, const Expr *access, const FieldDecl *field) {
  Fate fate = fateOf(site.ancestry);
  if (fate != Fate::Operand && fate != Fate::Yielded)
    return fate == Fate::Inspected;
  if (fate == Fate::Yielded || isWide(field, site.context))
    return true;
  // Both promote a narrow one to int. But clang does not see a bit-field in `x++`, and promotes its declared type.
  QualType type = access->getType();
  if (site.context.isPromotableIntegerType(type))
    type = site.context.getPromotedIntegerType(type);
  return !access->getSourceBitField() && !site.context.hasSameUnqualifiedType(type, site.context.IntTy);
}

/// Whether a compound assignment to a wide bit-field could store other bits, or overflow, in the narrower type.
static bool needsWidening(const CompoundAssignOperator *update, const FieldDecl *field, const ASTContext &context) {
  std::optional<llvm::APSInt> constant = update->getRHS()->getIntegerConstantExpr(context);
  if (update->isShiftAssignOp())
    return !constant || constant->uge(field->getBitWidthValue()) ||
           (update->getOpcode() == BO_ShlAssign && isSigned(field));
  QualType operand = update->getRHS()->IgnoreImpCasts()->getType();
  if (!update->getComputationResultType()->isIntegerType() ||
      context.hasSameUnqualifiedType(operand, update->getComputationResultType()))
    return false;
  if (update->getOpcode() == BO_DivAssign || update->getOpcode() == BO_RemAssign)
    return true;
  return isSigned(field) &&
         !BinaryOperator::isBitwiseOp(BinaryOperator::getOpForCompoundAssignment(update->getOpcode()));
}

// No cast of its count widens a shift, so that names its place twice.
static Text widenShift(Emitter &out, const CompoundAssignOperator *update) {
  StringRef shift = update->getOpcodeStr().drop_back();
  auto assign = [&](Text place) {
    return out.text.format("$0 = $1 $2 $3", place, castTo(out, update->getType(), place), shift,
                           out.primary(update->getRHS()));
  };
  if (!update->getLHS()->HasSideEffects(out.context))
    return assign(out.value(update->getLHS()));
  const auto *member = dyn_cast<MemberExpr>(update->getLHS()->IgnoreParens());
  if (!member || cast<RecordDecl>(member->getMemberDecl()->getDeclContext())->isAnonymousStructOrUnion())
    return out.inside(update);
  Text place = out.text.format("ub_holder->$0", out.names.of(member->getMemberDecl()));
  return out.text.format("({ __auto_type ub_holder = $0$1; $2; })", member->isArrow() ? "" : "&",
                         out.primary(member->getBase()), assign(place));
}

static Text widenUpdate(Emitter &out, const CompoundAssignOperator *update) {
  if (update->isShiftAssignOp())
    return widenShift(out, update);
  return out.text.format("$0 $1 $2", out.value(update->getLHS()), update->getOpcodeStr(),
                         castTo(out, update->getComputationResultType(), out.primary(update->getRHS())));
}

/// At its limit a signed bit-field wraps around, where gcc would see an overflow.
static Text widenIncrement(Emitter &out, const UnaryOperator *increment, const FieldDecl *field, bool isDiscarded) {
  QualType type = increment->getType();
  Text stored = out.text.format("$0 $1= $2", out.value(increment->getSubExpr()), increment->isIncrementOp() ? "+" : "-",
                                castTo(out, type, out.text.code("1")));
  if (isDiscarded || increment->isPrefix())
    return out.text.format("($0)", stored);
  // The old value is the new one, stepped back and cut to the field's width.
  unsigned spare = out.context.getIntWidth(type) - field->getBitWidthValue();
  Text bits = castTo(out, out.context.getCorrespondingUnsignedType(type), out.text.format("($0)", stored));
  Text raised = out.text.format("(($0 $1 1) << $2)", bits, increment->isIncrementOp() ? "-" : "+", spare);
  return out.text.format("($0 >> $1)", castTo(out, type, raised), spare);
}

void indexBitField(Site &site, const Expr *expression) {
  const FieldDecl *field = accessedBy(expression, site.context);
  if (!field)
    return;
  bool needsCast = showsItsType(site, expression, field);
  const auto *update = dyn_cast<CompoundAssignOperator>(expression);
  const auto *increment = dyn_cast<UnaryOperator>(expression);
  if (update && isWide(field, site.context) && needsWidening(update, field, site.context)) {
    site.replace(update, "bit-field", [update, needsCast](Emitter &out) {
      Text widened = widenUpdate(out, update);
      return needsCast ? castTo(out, update->getType(), out.text.format("($0)", widened)) : widened;
    });
  } else if (increment && isWide(field, site.context) && isSigned(field)) {
    bool isDiscarded = site.ancestry.isDiscarded();
    site.replace(increment, "bit-field", [increment, field, needsCast, isDiscarded](Emitter &out) {
      Text widened = widenIncrement(out, increment, field, isDiscarded);
      return needsCast ? castTo(out, increment->getType(), widened) : widened;
    });
  } else if (needsCast) {
    spellType(site, expression, "bit-field");
  }
}

} // namespace unbracket
