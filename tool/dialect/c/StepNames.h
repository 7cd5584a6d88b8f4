// A word for what an expression yields, from which its step is named.
//
//   note.userInfo            userInfo         [NSMutableArray new]     mutableArray
//   [list objectAtIndex:0]   object           list[0]                  element
//   _delegate                delegate         next()                   nextResult
#pragma once

#include "clang/AST/Expr.h"

#include <string>

namespace unbracket {

std::string wordFor(const clang::Expr *expression);

/// `strong` and `delegate` give `strongDelegate`.
std::string joinWords(llvm::StringRef first, llvm::StringRef second);

} // namespace unbracket
