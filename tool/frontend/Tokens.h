// The expanded tokens of a file, and the way from an AST node to its span.
#pragma once

#include "frontend/Transcript.h"

#include "clang/AST/Stmt.h"
#include "llvm/ADT/DenseMap.h"

namespace unbracket {

class Tokens {
public:
  /// Only the tokens of the inclusions in `wanted` can be found by location; system headers are most of a file.
  Tokens(const Transcript &transcript, const clang::Preprocessor &preprocessor, const std::vector<bool> &wanted);

  unsigned size() const { return tokens.size(); }
  const clang::Token &operator[](unsigned index) const { return index < size() ? tokens[index] : endOfFile; }

  /// NoIndex if no wanted token stands there.
  unsigned find(clang::SourceLocation location) const;
  /// Empty if an end cannot be found.
  Span span(clang::SourceRange range) const;
  template <typename Node> Span span(const Node *node) const { return span(node->getSourceRange()); }

  /// With its semicolon.
  Span spanOfStatement(const clang::Stmt *statement) const;

  /// The token after the bracket that closes the `(`, `[`, `{` or `<` at `open`.
  unsigned afterMatch(unsigned open) const;
  /// The first token of `kind` from `start` on that is outside any bracket opened on the way.
  unsigned next(unsigned start, clang::tok::TokenKind kind) const;

  llvm::StringRef spelling(const clang::Token &token) const;
  /// The identifier or keyword at `index`, or nothing.
  llvm::StringRef word(unsigned index) const;

private:
  llvm::ArrayRef<clang::Token> tokens;
  const clang::Preprocessor &preprocessor;
  llvm::DenseMap<clang::SourceLocation, unsigned> indices;
  clang::Token endOfFile;
  mutable llvm::BumpPtrAllocator cleanedSpellings;
};

} // namespace unbracket
