// Who gets each compiler flag. One command line is read by up to three programs:
//
//   -fobjc-arc   clang, parsing Objective-C
//   -Iinclude    clang, the back end on lowered C, and the back end on everything else
//   -Wall        clang and the back end on everything else: warnings are about the user's text, never the lowered C
//   -lm          the back end on everything else
#pragma once

#include "llvm/Option/Option.h"

namespace unbracket {

struct Readers {
  /// Clang's front end.
  bool parser = false;
  /// The back end, when it compiles lowered C.
  bool lowered = false;
  /// The back end, when it compiles the other sources and links.
  bool direct = false;
};

/// `spelling` is the flag's first word as the user wrote it.
Readers readersOf(const llvm::opt::Option &option, llvm::StringRef spelling);

} // namespace unbracket
