// Expressions that gcc lacks, or would answer otherwise once classes have become one C type.
//
//   _Generic(shelf, Shelf *: 1, Shop *: 2)     (1)
//   __builtin_LINE()                           12
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

/// With `resolvesSelections`, the back end sees no _Generic at all.
void indexBuiltin(Site &site, const clang::Expr *expression, bool resolvesSelections);

/// Type traits and places in the source, which in C++ may depend on a template's arguments or on a caller.
void indexBuiltinOfC(Site &site, const clang::Expr *expression);

} // namespace unbracket
