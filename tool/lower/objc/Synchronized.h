// @synchronized takes its object's lock, and a cleanup gives it back on every way out.
//
//   @synchronized (self) { ... }      { UB_OWNED id locked = ub_retain(self);
//                                       UB_UNLOCK_AT_EXIT void *lock = ub_lock(locked); ... }
#pragma once

#include "emit/Emitter.h"

#include "clang/AST/StmtObjC.h"

namespace unbracket {

Text lowerSynchronized(Emitter &out, const clang::ObjCAtSynchronizedStmt *section);

} // namespace unbracket
