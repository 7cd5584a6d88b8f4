// The lowered text, and where each of its bytes came from.
#pragma once

#include "pipeline/File.h"

namespace unbracket {

class Listing {
public:
  /// A fragment, and the bytes that it became.
  struct Piece {
    Text fragment;
    size_t begin, end;
  };
  /// The source's tokens that some text was written for.
  struct Construct {
    Span tokens;
    llvm::StringRef label;
  };

  explicit Listing(const Rendering &rendering);

  /// Plants a fault. False if `from` does not occur.
  bool replaceAll(llvm::StringRef from, llvm::StringRef to);

  /// Where the source has the token that starts at a byte. Invalid if the lowering wrote it.
  clang::SourceLocation copiedFrom(size_t offset) const;
  bool isInDirective(size_t offset) const {
    return innermost[offset] != NoIndex && pieces[innermost[offset]].fragment->kind == Fragment::Directive;
  }
  /// Innermost first.
  llvm::SmallVector<Construct> constructsAround(size_t offset) const;

  std::string code;
  /// Those that have a source, and the comments and directives. Children come first.
  std::vector<Piece> pieces;

private:
  void index();

  const Source &source;
  std::vector<unsigned> innermost, parents;
};

} // namespace unbracket
