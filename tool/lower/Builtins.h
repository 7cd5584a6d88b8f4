// Expressions that gcc lacks, or would answer otherwise once classes have become one C type.
//
//   _Generic(shelf, Shelf *: 1, Shop *: 2)     (1)
//   __c11_atomic_load(&n, order)               __atomic_load_n(&n, order)
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// Where C wants an integer constant, clang takes whatever it can work out, such as a const variable. gcc does not.
void foldConstant(Unit &unit, const clang::Expr *expression);

void indexBuiltin(Unit &unit, const clang::Expr *expression);

} // namespace unbracket
