// The two programs in this executable. Each takes its whole command line, and returns false after errors that have
// been printed already.
#pragma once

#include "frontend/Installation.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace unbracket {

llvm::Expected<bool> runUnbracket(llvm::ArrayRef<const char *> arguments, const Installation &installation);
llvm::Expected<bool> runUnbracketCc(llvm::ArrayRef<const char *> arguments, const Installation &installation);

} // namespace unbracket
