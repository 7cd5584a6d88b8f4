// Which declaration of the source a declaration of the output stands for.
//
//   int c = 1;               copied: the one whose name token it is
//   UB_OWNED id c = ...;     rewritten: the first of that name in the construct that it was written for
//   int c = block->c;        a copy: whatever `.c = c` gave that field
//   static int f_c;          at file scope: the one that was given this name, if it is global or was hoisted
//
// Of the lowering's own beliefs, only its table of new names and its list of hoisted declarations are trusted.
#pragma once

#include "Comparison.h"

namespace unbracket {

/// Mentions in the source, found by their place.
class MentionIndex {
public:
  using Entry = std::pair<unsigned, const clang::NamedDecl *>;

  MentionIndex(const Comparison &both, llvm::ArrayRef<Mention> mentions);

  /// Those that a copied token may be. There are several if a closed macro has one name several times.
  llvm::SmallVector<const clang::NamedDecl *, 1> at(clang::SourceLocation inOutput, llvm::StringRef name) const;
  llvm::SmallVector<const clang::NamedDecl *, 1> atToken(unsigned token) const;
  /// Those among some tokens that are written under the name of `written`, in their order.
  llvm::SmallVector<const clang::NamedDecl *, 1> within(Span tokens, const clang::NamedDecl *written) const;

private:
  const Comparison &both;
  llvm::DenseMap<clang::SourceLocation, llvm::SmallVector<Mention, 1>> byFilePlace;
  llvm::StringMap<std::vector<Entry>> byNewName;
};

class Counterparts {
public:
  explicit Counterparts(const Comparison &both);

  bool standsFor(const clang::NamedDecl *written, const clang::NamedDecl *meant) const;
  /// For a local declaration. Empty if it is the lowering's own.
  llvm::SmallVector<const clang::NamedDecl *, 1> originsOf(const clang::NamedDecl *written) const;
  /// What a capture was copied from; anything else is its own original.
  const clang::NamedDecl *originalOf(const clang::NamedDecl *written) const;

  /// Whether it is a field that the lowering fills by name, as those of a block's or a @try's struct are.
  bool isCapture(const clang::NamedDecl *field) const { return fieldValues.contains(field); }

  const MentionIndex declarations;

private:
  const clang::NamedDecl *namesakeIn(const clang::Stmt *value, const clang::NamedDecl *holder) const;

  const Comparison &both;
  llvm::DenseMap<const clang::Decl *, const clang::Expr *> fieldValues;
};

/// Whether it is declared in a function, and no other scope can declare the same thing.
bool isLocal(const clang::NamedDecl *declaration);

} // namespace unbracket
