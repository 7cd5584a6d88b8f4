// Clang and the lowering both recurse into nested code. They run on a stack far larger than real code needs, and input
// that would exhaust even that gets an error at its line.
#pragma once

#include "clang/Lex/Preprocessor.h"

namespace unbracket {

/// How deeply statements and expressions may nest. Each operator of a chain and each `else if` is a level.
constexpr unsigned DeepestNesting = 50'000;

void runOnDeepStack(llvm::function_ref<void()> work);

/// Call with each token on its way to the parser. Ends the file there if the parser has gone too deep.
void stopIfTooDeep(clang::Preprocessor &preprocessor, clang::Token &token);

void reportTooDeep(clang::DiagnosticsEngine &diagnostics, clang::SourceLocation location);

} // namespace unbracket
