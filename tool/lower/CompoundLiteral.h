// A compound literal lives to the end of its block. It gets a variable there if one of our statement expressions
// would be that block, or if it owns objects that must then be released.
//
//   kept = [[shop shelf] keep:(int[]){1, next()}];
//
//   int literal1[2];
//   kept = ({ ...; <send>(receiver, sel_keep_, UB_STORED(literal1, (int[]){1, next()})); });
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

void indexCompoundLiteral(Unit &unit, const Ancestry &ancestry, const clang::CompoundLiteralExpr *literal);

} // namespace unbracket
