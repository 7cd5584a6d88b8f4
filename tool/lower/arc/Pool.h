// @autoreleasepool pushes a pool, and a cleanup pops it on every way out.
//
//   @autoreleasepool { ... }      { UB_POP_AT_EXIT void *pool = ub_pool_enter(); ... }
#pragma once

#include "emit/Emitter.h"

#include "clang/AST/StmtObjC.h"

namespace unbracket {

Text lowerPool(Emitter &out, const clang::ObjCAutoreleasePoolStmt *pool);

} // namespace unbracket
