// A file cut into its top-level pieces: each C declaration, and each line of an Objective-C container.
//
//   @interface Shelf : NSObject { int _stock; }     ContainerHead
//   - (int)take;                                    Member
//   @end                                            ContainerEnd
//
// The cuts come from the tokens, because clang's ranges leave out attributes, semicolons and most of a container.
#pragma once

#include "frontend/Headers.h"
#include "frontend/Tokens.h"

namespace unbracket {

struct Chunk {
  enum Kind {
    Declaration,   ///< Plain C.
    ContainerHead, ///< From @interface, @implementation or @protocol to the end of the ivars.
    Member,        ///< A method, @property, @synthesize, @class and so on.
    ContainerEnd,
    Linkage, ///< `extern "C" {`, or its closing brace.
  };

  Kind kind = Declaration;
  Span tokens;
  llvm::SmallVector<clang::Decl *, 1> declarations; ///< For ContainerEnd, the container.
};

/// Covers the tokens of every candidate header, and tells `headers` of those that are only part of a declaration.
std::vector<Chunk> findChunks(const Transcript &transcript, const Tokens &tokens, Headers &headers,
                              clang::ASTContext &context);

} // namespace unbracket
