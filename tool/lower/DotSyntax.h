// Dot syntax and subscripts. Clang has already turned each into sends over opaque values; an opaque value becomes a
// temporary only if it is used twice or out of order.
//
//   dial.level = 3;            <send>(dial, sel_setLevel_, 3);
//   x = pick().level++;        x = ({ Dial *object = pick(); int value = <send>(object, sel_level);
//                                     <send>(object, sel_setLevel_, value + 1); value; });
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// With `isRetained`, the result is an object that the caller owns.
Text lowerDotSyntax(Unit &unit, const clang::PseudoObjectExpr *expression, bool isRetained);

/// The operands that the user wrote, as opposed to the nodes that clang made around them.
llvm::SmallVector<clang::Expr *> writtenOperands(clang::PseudoObjectExpr *expression);

} // namespace unbracket
