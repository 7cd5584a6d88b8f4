// `__nullable`, `__nonnull` and `__null_unspecified`, which clang predefines only for Apple's systems.
//
//   id __nonnull (^make)(void);              id _Nonnull (^make)(void);
//   size_t strlen(char *) __nonnull((1));    glibc's macro of the same name, which keeps its meaning
//
// One definition cannot serve both, so `__nonnull` is a function-like macro that looks for glibc's second parenthesis.
// Where no parenthesis follows it, the name reaches the parser and is turned into the keyword there.
#pragma once

#include "clang/Lex/Preprocessor.h"

namespace unbracket {

/// Call before the main file is entered.
void predefineOldNullability(clang::Preprocessor &preprocessor);

/// Call with each token on its way to the parser.
void respellOldNullability(clang::Preprocessor &preprocessor, clang::Token &token);

bool isNullability(const clang::Token &token);

} // namespace unbracket
