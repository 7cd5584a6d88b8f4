// Automatic variables and parameters that own something, or that blocks share.
//
//   Item *item = other;        UB_RELEASE_AT_EXIT Item *item = ub_retain(other);
//   __weak Item *seen = item;  UB_FORGET_AT_EXIT Item *seen = 0;
//                              ub_store_weak(&seen, item);
//   void take(Item *item) {    void take(Item *item) {
//                                UB_RETAIN_UNTIL_EXIT(item);
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// With --optimize, whether a strong variable can do without a reference of its own, because it is only ever a second
/// name for an object that outlives it.
bool isBorrowed(const Unit &unit, const clang::VarDecl *variable);

/// Whether an automatic variable needs more than C gives it.
bool isManagedLocal(const Unit &unit, const clang::VarDecl *variable);
/// Whether its lowering is more than one declaration.
bool takesSeveralStatements(const Unit &unit, const clang::VarDecl *variable);

Text declareManagedLocal(Unit &unit, const clang::VarDecl *variable);
/// For the variable of a @catch or a for-in loop. `value` is not retained.
Text declareWithValue(Unit &unit, const clang::VarDecl *variable, Text value);

bool isManagedParameter(const Unit &unit, const clang::VarDecl *parameter);
/// The statements with which a function, method or block takes charge of its parameters, and of what its
/// @try statements allocate.
llvm::SmallVector<Text> prologueOf(Unit &unit, const clang::Decl *function,
                                   llvm::ArrayRef<clang::ParmVarDecl *> parameters);

/// A variable, as an lvalue, in the function being rendered.
Text lowerVariable(Unit &unit, const clang::VarDecl *variable);

} // namespace unbracket
