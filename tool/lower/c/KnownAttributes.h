// What becomes of each attribute that clang knows. One that is in no table here changes the code, and is refused.
//
//   packed              Kept
//   weak_import         Kept, as weak
//   flag_enum           Dropped
//   ext_vector_type     Refused
#pragma once

#include "llvm/ADT/StringRef.h"

namespace unbracket {

struct AttributeVerdict {
  enum Kind { Kept, Dropped, Refused };

  Kind kind = Dropped;
  llvm::StringRef nameInGcc; ///< If it is kept under another.
};

/// `name` has no scope, and no underscores around it.
AttributeVerdict verdictOn(llvm::StringRef name);

} // namespace unbracket
