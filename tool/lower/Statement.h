// Which statements need lowering, and the small ones themselves.
//
//   @autoreleasepool { ... }      { UB_POP_AT_EXIT void *pool = ub_pool_enter(); ... }
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

void indexStatement(Unit &unit, const Ancestry &ancestry, const clang::Stmt *statement);

} // namespace unbracket
