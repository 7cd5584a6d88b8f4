// The checks on a user's input files, and the writing of output files.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace unbracket {

/// Fails if `source` cannot be a source file, or if writing `output` would destroy it. Either may be "-".
llvm::Error checkSource(llvm::StringRef source, llvm::StringRef output);

/// Gives `path` all of `text`, or leaves it as it was: a full disk or a signal leaves no part of a file behind.
/// "-" is standard output.
llvm::Error writeOutput(llvm::StringRef path, llvm::StringRef text);

/// For a file that may be left half written. Unlike writeOutput, it installs no signal handler.
llvm::Error writeIntermediate(llvm::StringRef path, llvm::StringRef text);

} // namespace unbracket
