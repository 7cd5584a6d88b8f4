// Parses the output as plain C or C++, while the source's tree is still alive.
#pragma once

#include "Comparison.h"

#include "frontend/Installation.h"

namespace unbracket {

/// `flags` are those that the source was lowered with. False, after clang's errors, if the output does not parse.
bool reparse(const Rendering &rendering, const Listing &listing, llvm::ArrayRef<std::string> flags,
             const Installation &installation, llvm::function_ref<void(Comparison &)> compare);

} // namespace unbracket
