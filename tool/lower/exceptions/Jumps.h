// Jumping out of a @try, whose body is a function that reports how it was left.
//
//   @try { return 1; }      { *result = 1; return UB_RETURN; }
//
// and after ub_try:         if (outcome == UB_RETURN) return result;
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

void indexExit(Site &site, const clang::Stmt *jump, const Exit &exit);

/// The value with which the function of a @try reports an exit.
Text outcomeOf(Emitter &out, const Exit &exit);

} // namespace unbracket
