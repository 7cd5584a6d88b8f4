#include "lower/objc/Synchronized.h"

#include "lower/arc/Ownership.h"

using namespace clang;

namespace unbracket {

Text lowerSynchronized(Emitter &out, const ObjCAtSynchronizedStmt *section) {
  const Expr *operand = section->getSynchExpr();
  HeldObject object = holdObject(out, operand, "locked");
  Text lock = out.text.format("UB_UNLOCK_AT_EXIT void *$0 = ub_lock($1);", out.names.local("lock"),
                              asObject(out, operand->getType(), object.value));
  return out.braces(section->getSynchBody(), {object.declaration, lock});
}

} // namespace unbracket
