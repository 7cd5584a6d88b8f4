// Dot syntax and subscripts in C++. An opaque value becomes a lambda's parameter if it is used twice or out of order.
//
//   dial.level = 3;       <send>(dial, sel_setLevel_, 3);
//   pick().level++;       ub::in_order{pick()}.then([&](Dial *object) { return <send>(object, sel_setLevel_, ...); });
#pragma once

#include "emit/Emitter.h"

namespace unbracket::cxx {

/// With `isRetained`, the result is an object that the caller owns.
Text lowerDotSyntax(Emitter &out, const clang::PseudoObjectExpr *expression, bool isRetained);

} // namespace unbracket::cxx
