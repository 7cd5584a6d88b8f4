// Blocks, lambdas and __block variables in Objective-C++. A block is a lambda, so it stays where it was written.
//
//   __block int count = 0;          ub::byref<int> count = {{}, 0};
//   ^{ return ++count; }            ub::block_home().hold<ub::block<int()>>(UB_BLOCK_HAS_SIGNATURE, "i8@?0",
//                                       [=, ub_header = ub_block_header(), count = count.share()]() -> int { return
//                                       ++(*count); })
//   [=] { [self run]; }             [=, self = ub::own(self)] { <send>(self.get(), sel_run); }
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

void indexBlock(Site &site, const clang::BlockExpr *block);
/// A lambda itself, or its conversion to a block.
void indexLambda(Site &site, const clang::Expr *expression);

Text declareByReference(Emitter &out, const clang::VarDecl *variable);

/// Null unless the node converts a lambda to a block.
Text lowerLambdaConversion(Emitter &out, const clang::Expr *node);

/// Clang ends such a conversion at the lambda's first token, and with it every expression that ends in one.
void mendLambdaConversions(clang::Decl *declaration);

} // namespace unbracket::cxx
