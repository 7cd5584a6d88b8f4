// Which statements need lowering, and the small ones themselves.
//
//   @autoreleasepool { ... }      { UB_POP_AT_EXIT void *pool = ub_pool_enter(); ... }
//   @synchronized (self) { ... }  { UB_UNLOCK_AT_EXIT void *lock = ub_lock(self); ... }
//   @throw failure;               ub_throw(failure);
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

void indexStatement(Unit &unit, const Ancestry &ancestry, const clang::Stmt *statement);

/// An object that must live as long as the statement that uses it. Under ARC that may take a variable.
struct HeldObject {
  Text declaration = nullptr;
  Text value = nullptr;
};
HeldObject holdObject(Unit &unit, const clang::Expr *object, llvm::StringRef name);

} // namespace unbracket
