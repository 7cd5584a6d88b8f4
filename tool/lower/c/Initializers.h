// Initializers that gcc would read otherwise, or not at all.
//
//   double _Complex z = {1, 2};     double _Complex z = {__builtin_complex((double)1, (double)2)};
//   int count = {};                 int count = {0};
#pragma once

#include "emit/Site.h"

namespace unbracket {

/// Writes out the bytes of each #embed among the elements. `indexBraces` does so too.
void indexEmbedding(Site &site, const clang::InitListExpr *list);

/// Works out a part of a static initializer that gcc takes for no constant: a comma, or a read through a pointer.
void indexStaticValue(Site &site, const clang::Expr *expression);

void indexBraces(Site &site, const clang::InitListExpr *list);

} // namespace unbracket
