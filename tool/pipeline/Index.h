// The first pass: a walk over the AST that hands each node to the file that lowers its kind.
#pragma once

#include "analysis/Analyses.h"
#include "emit/Dialect.h"
#include "emit/EditTable.h"
#include "emit/Symbols.h"
#include "render/TypePrinter.h"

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

/// What indexing reads, and what it adds to.
struct Indexing {
  const Analyses &facts;
  Dialect &dialect;
  EditTable &edits;
  Names &names;
  const TypePrinter &types;
  Symbols &symbols;
  Gaps &gaps;
};

ChunkFacts indexChunk(const Indexing &indexing, const Chunk &chunk);

} // namespace unbracket
