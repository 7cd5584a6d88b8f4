// Automatic variables that own something, that blocks share, or whose first value takes steps.
//
//   Item *item = other;           UB_OWNED Item *item = ub_retain(other);
//   __weak Item *seen = item;     UB_FORGET_AT_EXIT Item *seen = 0;
//                                 ub_store_weak(&seen, item);
//   int size = shelf.top.size;    int size;
//                                 { UB_OWNED Item *top = ...; size = <send>(top, sel_size); }
#pragma once

#include "emit/Emitter.h"

namespace unbracket {

/// Whether an automatic variable needs more than C gives it.
bool needsLowering(const Analyses &facts, const clang::VarDecl *variable);
Text declareLocal(Emitter &out, const clang::VarDecl *variable);
/// For the variable of a @catch or a for-in loop. `value` is not retained.
Text declareWithValue(Emitter &out, const clang::VarDecl *variable, Text value);

/// A variable, as an lvalue, in the function being written.
Text lowerVariable(Emitter &out, const clang::VarDecl *variable);

} // namespace unbracket
