// The flags that make a back end accept all that the parser did, and share clang's defaults where a program can tell.
//
//   gcc 14   -Wno-int-conversion ...           it would refuse what clang was told to allow
//   gcc 15   -fzero-init-padding-bits=all      `union Value v = {0}` would clear only the first member
//
// cmake/package/Agreement.cmake says the same for the files that CMake compiles.
#pragma once

#include "driver/Request.h"

namespace unbracket {

/// gcc's major version, from what the back end prints for --version. Zero for clang, or if the text does not say.
unsigned gccVersionIn(llvm::StringRef banner);

/// They go before the user's flags, which may override them.
Words agreementFlags(const Request &request, const Input &input, unsigned gccVersion);

/// `command`, but with warnings on, and with that for a call of an undeclared function as an error.
Words refusingUndeclaredFunctions(Words command);
/// Whether gcc's output has that error.
bool namesUndeclaredFunction(llvm::StringRef complaints);

} // namespace unbracket
