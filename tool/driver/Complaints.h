// Retells the back end's errors about lowered code, which the user never saw, as errors at the user's lines.
//
//   In file included from /tmp/unbracket-x/a.m.c:3:
//   abi/send.h:9:4: error: unknown type name '_BitInt'
//   a.m:7:31: note: in expansion of macro 'UB_CAST'
//
// becomes
//
//   a.m:7:3: error: cannot lower this line, because the back end rejects its C: unknown type name '_BitInt'
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace unbracket {

struct Compilation {
  llvm::StringRef source;
  llvm::StringRef loweredFile;
  /// What `loweredFile` holds. Its #line directives name the user's files.
  llvm::StringRef code;
  /// Where the contract header is.
  llvm::StringRef includeFolder;
};

/// `complaints` is what gcc or clang printed, in English, as it failed. An error that names no line, such as one about
/// a flag, is kept as it is.
std::string retell(llvm::StringRef complaints, const Compilation &compilation);

} // namespace unbracket
