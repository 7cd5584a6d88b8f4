// The operands of a C++ call, construction or operator that g++ may run in another order than clang.
#pragma once

#include "emit/Site.h"

#include "clang/AST/ExprCXX.h"

namespace unbracket::cxx {

/// Those whose order C++ leaves open.
llvm::SmallVector<const clang::Expr *> operandsOf(const clang::Expr *node);
/// An out-parameter's copy must end with the call, and taking an address does nothing that could be seen.
bool staysInPlace(const clang::Expr *operand);
bool hasVisibleOrder(const Site &site, const clang::Expr *node);
/// The object of a member call, or the function if an expression gives it. C++ runs it before the arguments.
const clang::Expr *calleeOf(const clang::CallExpr *call);
/// In clang's order, if some instance of the node changes a property or an element of an object.
llvm::SmallVector<const clang::Expr *> operandsOfLateChange(const Site &site, const clang::Expr *node);
const clang::Expr *writtenDefault(const clang::CXXDefaultArgExpr *argument);
/// Those that every instance of a call in a template has.
llvm::SmallVector<const clang::Expr *> sharedDefaults(llvm::ArrayRef<Instance> instances);
/// The default arguments run last as they are. They need writing out only if their own order can be seen.
void keepNeededDefaults(const Site &site, llvm::SmallVectorImpl<const clang::Expr *> &operands);

} // namespace unbracket::cxx
