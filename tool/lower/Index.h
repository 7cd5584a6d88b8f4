// The first pass: a walk over the AST that hands each node to the file that lowers its kind.
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// What indexing learns about a chunk's place in the file.
struct ChunkFacts {
  /// A body inside @implementation is parsed at @end, and may use C declarations that come after it.
  bool usesLaterDeclaration = false;
  /// It puts text before or after itself, so it cannot share a macro invocation with its neighbours.
  bool standsAlone = false;
  /// Of its function or variable.
  llvm::StringRef name = "file";
  llvm::SmallVector<const clang::NamedDecl *, 0> hoisted;
};

ChunkFacts indexChunk(Unit &unit, const Chunk &chunk);

} // namespace unbracket
