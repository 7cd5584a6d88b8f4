// Calls of blocks, arguments that ARC passes by writeback, and arguments whose order matters.
//
//   square(4)          UB_INVOKE(int (*)(ub_block, int), square)(square, 4)
//   load(&error)       ({ UB_WRITE_BACK_STRONG(out1, &error); load(UB_OUT(out1)); })
#pragma once

#include "lower/Sequence.h"

namespace unbracket {

void indexCall(Unit &unit, const Ancestry &ancestry, const clang::CallExpr *call);

/// The argument in position `index` of a call or a send.
Operand argumentOperand(Unit &unit, const clang::Expr *argument, clang::QualType type, unsigned index);

/// Whether the callee takes over an argument: a consumed object, or a struct that owns some.
bool isGivenAway(const clang::Expr *argument);

} // namespace unbracket
