#include "lower/exceptions/Throw.h"

#include "emit/Dialect.h"
#include "lower/arc/Ownership.h"

using namespace clang;

namespace unbracket {

Text lowerThrow(Emitter &out, const ObjCAtThrowStmt *statement) {
  const Expr *thrown = statement->getThrowExpr();
  if (!thrown)
    return out.dialect.rethrow(out);
  if (!out.facts.usesArc || !thrown->getType()->isObjCRetainableType())
    return out.text.format("ub_throw($0);", asObject(out, thrown->getType(), out.value(thrown)));
  return out.text.format("ub_throw(ub_autorelease($0));", retained(out, thrown));
}

} // namespace unbracket
