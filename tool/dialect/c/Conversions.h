// Objective-C converts between objects and C pointers freely, but C wants a cast unless one side is `void *`.
//
//   struct Opaque *handle = object;      struct Opaque *handle = ((struct Opaque *)object);
#pragma once

#include "emit/Emitter.h"

namespace unbracket {

bool needsExplicitCast(const clang::ImplicitCastExpr *cast);
Text lowerImplicitCast(Emitter &out, const clang::ImplicitCastExpr *cast);

} // namespace unbracket
