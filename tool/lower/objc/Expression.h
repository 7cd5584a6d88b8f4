// Which expressions need lowering, and the small ones themselves.
//
//   @selector(take:)    sel_take_
//   @protocol(Stock)    protocol_Stock
//   @encode(int *)      "^i"
//   __func__            "-[Shelf take:]"
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

void indexExpression(Site &site, const clang::Expr *expression);

/// Gives a node an edit that has the dialect write it.
void indexAs(Site &site, const clang::Expr *expression, llvm::StringRef construct);
/// Its tokens, but for the parentheses that dot syntax takes in, which may be a macro's own.
Span spanToReplace(const Tokens &tokens, const clang::Expr *expression);

/// The nodes that every dialect writes alike.
Text lowerExpression(Emitter &out, const clang::Expr *expression);

} // namespace unbracket
