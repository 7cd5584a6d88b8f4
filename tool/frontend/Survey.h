// Looks through a plain C or C++ file for what gcc would not read as it is read from Objective-C.
//
//   struct Record {
//   #if __GNUC__ >= 5        clang says 4, so a .m file has the int. A .c file of the same program must have it too.
//     long key;
//   #else
//     int key;
//   #endif
//
// It only preprocesses, and prints nothing.
#pragma once

#include "frontend/Invocation.h"

namespace unbracket {

struct Survey {
  /// "file:line" of the first conditional in a user's header that tells the compilers apart, and chooses more than
  /// the spelling of a hint. Empty if there is none.
  std::string branch;
  /// Whether the user's text has `_Nullable`, `__nullable` or the like, which gcc cannot parse.
  bool hasNullability = false;
  /// Whether the user's text tells the compilers apart at all, and so may have another way to say that to gcc.
  bool knowsGcc = false;
  bool hasTemplates = false; ///< In the user's text.
};

/// Finds nothing in a file that clang cannot preprocess.
Survey survey(const Invocation &invocation, const Installation &installation);

} // namespace unbracket
