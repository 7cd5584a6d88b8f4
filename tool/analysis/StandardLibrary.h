// What a call into the C++ standard library may change. Without this, `f(v.size(), std::string("a"))` would seem to
// have an order that can be seen.
#pragma once

#include "clang/AST/Expr.h"

namespace unbracket {

/// Whether a call or a construction of `callee` changes nothing that the program can see.
bool onlyReads(const clang::FunctionDecl *callee);

bool anyTypeArgument(llvm::ArrayRef<clang::TemplateArgument> arguments, llvm::function_ref<bool(clang::QualType)> test);
/// Whether it is in the namespace std, however deep.
bool isStandard(const clang::Decl *declaration);

} // namespace unbracket
