// A compound literal lives to the end of its block. It gets a variable there if braces of ours would be that block, or
// if it owns objects that must then be released.
//
//   kept = [[shop shelf] keep:(int[]){1, 2}];
//
//   int literal1[2];
//   { Shelf *shelf = ...; kept = <send>(shelf, sel_keep_, UB_STORED(literal1, (int[]){1, 2})); }
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

void indexCompoundLiteral(Site &site, const clang::CompoundLiteralExpr *literal);

} // namespace unbracket
