// The builtins that mean the same to gcc 12 as to clang. Any other is rewritten or refused.
//
//   __builtin_expect, __builtin_sqrtf     agree
//   __builtin_dump_struct                 does not
#pragma once

#include "clang/AST/Decl.h"

namespace unbracket {

bool agreesWithGcc(const clang::FunctionDecl *builtin);

} // namespace unbracket
