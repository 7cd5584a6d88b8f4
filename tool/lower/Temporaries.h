// Objects that an expression owns until the end of its full expression.
//
//   tag = [[Item new] tag];
//
//   ({
//     UB_RELEASE_AT_EXIT id temp1 = 0;
//     tag = <send>((temp1 = <send>(class_Item, sel_new)), sel_tag);
//   });
//
// A temporary starts as nil, so one in a branch that did not run releases nothing. C++ has temporaries of its own.
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

/// Lets the lowering of the current node make temporaries.
void reserveTemporaries(Unit &unit, const Ancestry &ancestry);

/// Renders one full expression, together with whatever must take its value before the temporaries go.
Text withTemporaries(Unit &unit, const clang::Expr *consumed, llvm::function_ref<Text()> write);

/// An owned object, as a value that is released at the end of the full expression.
Text releasedLater(Unit &unit, Text owned);
/// An owned struct, as an lvalue that is destroyed at the end of the full expression.
Text destroyedLater(Unit &unit, clang::QualType type, Text owned);

} // namespace unbracket
