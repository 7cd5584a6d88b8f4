// A call of a block passes the block to the function in its header.
//
//   square(4)          UB_INVOKE(int (*)(ub_block, int), square)(square, 4)
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

void indexBlockCall(Site &site, const clang::CallExpr *call);

/// Of a block, or of a function whose arguments the dialect must put in order.
Text lowerCall(Emitter &out, const clang::CallExpr *call);

/// An argument of a call or a send.
Operand argumentOperand(Emitter &out, const clang::Expr *argument, clang::QualType type);

} // namespace unbracket
