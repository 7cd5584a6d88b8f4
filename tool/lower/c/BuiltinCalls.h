// Calls of clang's builtins. One that gcc lacks, or answers otherwise, is rewritten or refused.
//
//   __builtin_rotateleft32(hash, 5)     ub_rotate_left32(hash, 5)
//   __builtin_bitreverse8(1)            ((unsigned char)128)
//   signbit(x)                          (__builtin_signbit(x) != 0)
#pragma once

#include "emit/Site.h"

namespace unbracket {

void indexBuiltinCall(Site &site, const clang::CallExpr *call);

} // namespace unbracket
