// The macro that `unbracket --read` puts around code that it cannot parse. The parser never sees its argument, so the
// renderer never opens it.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace unbracket {

constexpr llvm::StringRef AsWrittenMacro = "NOT_UNDERSTOOD";
/// The same, for an initializer of any type.
constexpr llvm::StringRef AsWrittenValueMacro = "NOT_UNDERSTOOD_VALUE";

} // namespace unbracket
