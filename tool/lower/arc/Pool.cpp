#include "lower/arc/Pool.h"

using namespace clang;

namespace unbracket {

Text lowerPool(Emitter &out, const ObjCAutoreleasePoolStmt *pool) {
  Text returned = out.facts.isReturnedFrom(pool) ? out.text.format("UB_AUTORELEASE_AT_EXIT $0 $1 = 0;", out.types.id(),
                                                                   out.names.local("returned"))
                                                 : nullptr;
  return out.braces(pool->getSubStmt(),
                    {returned, out.text.format("UB_POP_AT_EXIT void *$0 = ub_pool_enter();", out.names.local("pool"))});
}

} // namespace unbracket
