// A __block variable lives in a structure that a block's copy moves to the heap.
//
//   __block int count = 1;     UB_AT_EXIT(ub_dispose_byref) struct main_count count = {.ub_header = ..., .ub_value =
//   1}; count++;                   UB_SHARED(&count)++;
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// The tag of a variable's structure, which is defined on first use.
llvm::StringRef byReferenceStruct(Unit &unit, const clang::VarDecl *variable);
/// The declaration of the variable, with an owned first value or none.
Text declareByReference(Unit &unit, const clang::VarDecl *variable, Text value);
/// A pointer to the structure, in the function being rendered.
Text byReferencePointer(Unit &unit, const clang::VarDecl *variable);

/// Whether an lvalue is a __block variable or a part of one.
bool isInByReferenceVariable(const Unit &unit, const clang::Expr *place);

} // namespace unbracket
