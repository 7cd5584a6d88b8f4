// Numbers and conversions that gcc would give another type or value, or would not take.
//
//   18446744073709551615       18446744073709551615ULL
//   (long)(half * half)        (long)(((_Float16)(half * half)))
//   __m128i bits = lanes;      __m128i bits = ((__m128i)lanes);
//   _Countof(table)            ((unsigned long)4)
#pragma once

#include "emit/Site.h"

namespace unbracket {

void indexArithmetic(Site &site, const clang::Expr *expression);

} // namespace unbracket
