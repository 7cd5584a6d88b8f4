// The headers that come with a compiler, such as <stddef.h>. Clang reads its own, and gcc would read others.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace unbracket {

/// Whether gcc 12 has a header that means the same as clang's. `name` is relative to clang's folder of them.
bool gccHasHeader(llvm::StringRef name);

} // namespace unbracket
