// Which expressions need lowering, and the small ones themselves.
//
//   @selector(take:)    sel_take_
//   @protocol(Stock)    protocol_Stock
//   @encode(int *)      "^i"
//   __func__            "-[Shelf take:]"
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

void indexExpression(Unit &unit, const Ancestry &ancestry, const clang::Expr *expression);

/// Writes a node that has an edit, or that has no tokens because clang made it.
Text lowerExpression(Unit &unit, const clang::Expr *expression);

/// An expression of the given type, for places where only the type matters.
Text placeholderOf(Unit &unit, clang::QualType type);

} // namespace unbracket
