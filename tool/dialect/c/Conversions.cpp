#include "dialect/c/Conversions.h"

#include "lower/arc/Ownership.h"

using namespace clang;

namespace unbracket {

static bool isObject(QualType type) { return type->isObjCObjectPointerType() || type->isBlockPointerType(); }

bool needsExplicitCast(const ImplicitCastExpr *cast) {
  QualType from = cast->getSubExpr()->getType();
  QualType to = cast->getType();
  if (cast->getCastKind() == CK_IntegralToPointer)
    return isObject(to);
  auto isCPointer = [](QualType type) { return type->isPointerType() && !type->isVoidPointerType(); };
  return (isObject(from) && isCPointer(to)) || (isCPointer(from) && isObject(to)) ||
         (from->isObjCSelType() != to->isObjCSelType() && isCPointer(from) && isCPointer(to));
}

Text lowerImplicitCast(Emitter &out, const ImplicitCastExpr *cast) {
  if (Text owned = lowerOwnershipCast(out, cast))
    return owned;
  if (!needsExplicitCast(cast))
    return out.value(cast->getSubExpr());
  return out.text.format("(($0)$1)", out.types.declareValue(cast->getType()), out.primary(cast->getSubExpr()));
}

} // namespace unbracket
