// A __block variable lives in a structure that a block's copy moves to the heap.
//
//   __block int count = 1;     UB_AT_EXIT(ub_dispose_byref) struct main_count count = {..., .ub_value = 1};
//   count++;                   UB_SHARED(&count)++;
#pragma once

#include "emit/Emitter.h"

namespace unbracket {

/// The tag of a variable's structure, which is defined on first use.
llvm::StringRef byReferenceStruct(Emitter &out, const clang::VarDecl *variable);
/// The declaration of the variable, with an owned first value or none.
Text declareByReference(Emitter &out, const clang::VarDecl *variable, Text value);
/// A pointer to the structure, in the function being rendered.
Text byReferencePointer(Emitter &out, const clang::VarDecl *variable);

} // namespace unbracket
