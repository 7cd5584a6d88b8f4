// In C, gcc gives a bit-field a type of its own width, and computes in that if it is wider than int. Clang gives it the
// type that it was declared with.
//
//   struct { uint64_t page : 40; } s;
//
//   s.page << 12        ((uint64_t)s.page) << 12
//   s.page /= -2        s.page /= ((uint64_t)(-2))
//   first = s.page      first = s.page
#pragma once

#include "emit/Site.h"

namespace unbracket {

/// Acts on an expression that reads or changes a bit-field.
void indexBitField(Site &site, const clang::Expr *expression);

} // namespace unbracket
