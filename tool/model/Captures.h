// What a block holds of each variable that it captures.
#pragma once

#include "model/Variables.h"

namespace unbracket {

struct Capture {
  /// What a copy of the block on the heap must do with it.
  enum Kind { Bytes, Object, Block, Weak, Aggregate, ByReference };

  const clang::VarDecl *variable = nullptr;
  Kind kind = Bytes;
  /// Whether even the block on the stack owns it. A strong variable that never changes outlives that block anyway.
  bool isOwnedOnStack = false;
};

/// In the order of the block's fields: by falling alignment, as clang has them.
llvm::SmallVector<Capture> capturesOf(const clang::BlockDecl *block, const Variables &variables);

} // namespace unbracket
