// The statements with which a function, a method or a block takes charge of its parameters.
//
//   void take(Item *item) {    void take(Item *item) {
//                                UB_RETAIN_UNTIL_EXIT(item);
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

/// Also of what its @try statements allocate.
llvm::SmallVector<Text> prologueOf(Emitter &out, const clang::Decl *function,
                                   llvm::ArrayRef<clang::ParmVarDecl *> parameters);

/// A C function that needs such a prologue, or more room than its one line.
/// Gives a parameter a name if it has none.
void nameParameter(Site &site, const clang::ParmVarDecl *parameter);
/// The same for those that a prologue will name.
void nameManagedParameters(Site &site, llvm::ArrayRef<clang::ParmVarDecl *> parameters);

void indexFunction(Site &site, const clang::FunctionDecl *function);

} // namespace unbracket
