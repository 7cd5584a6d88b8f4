// Returning under ARC, and jumping out of a @try, whose body is a function that reports how it was left.
//
//   return item;               return ub_autorelease_returned(ub_retain(item));
//   @try { return 1; }         { *result = 1; return UB_RETURN; }     and after ub_try: if (outcome == UB_RETURN)
//   return result;
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

/// What the function, method or block around some statement returns.
struct Result {
  clang::QualType type;
  bool isRetained = false;     ///< Its return statements give an object that they have retained.
  bool isAutoreleased = false; ///< And the caller does not expect to own it.
  bool leavesPool = false;     ///< So it must be autoreleased after that pool has been popped.

  static Result of(Unit &unit, const Ancestry &ancestry);
  Text returnOwned(Unit &unit, Text value) const;
};

void indexJump(Unit &unit, const Ancestry &ancestry, const clang::Stmt *jump);

/// The value with which the function of a @try reports an exit.
Text outcomeOf(Unit &unit, const Exit &exit);

} // namespace unbracket
