// Names for what the lowering adds, chosen so that none clashes with one of the user's.
#pragma once

#include "frontend/Source.h"

#include "llvm/ADT/StringSet.h"

namespace unbracket {

class Names {
public:
  explicit Names(const Source &source) : source(source) {}

  /// A new name at file scope: `wanted`, or that with a number.
  llvm::StringRef global(const llvm::Twine &wanted);
  /// A name that nothing in the current declaration uses. Asking twice gives the same name, so that two lowerings of
  /// one macro argument come out alike; it suits a variable whose scope holds no other of that name that it needs.
  llvm::StringRef local(const llvm::Twine &wanted);
  /// Like `local`, but different each time.
  llvm::StringRef freshLocal(const llvm::Twine &wanted);
  void enterDeclaration(Span tokens);

  /// The name under which a declaration is written. Empty for an unnamed tag.
  llvm::StringRef of(const clang::NamedDecl *declaration) const;
  void rename(const clang::NamedDecl *declaration, llvm::StringRef name);
  bool isRenamed(const clang::NamedDecl *declaration) const;
  /// Gives a local declaration that moves to file scope a name there: its own, if that is free.
  void moveToFileScope(const clang::NamedDecl *declaration, llvm::StringRef owner, bool hasNamesake);

  /// A name that some local variable has cannot be trusted to mean a type.
  void noteVariable(llvm::StringRef name) { variables.insert(name); }
  bool isShadowed(llvm::StringRef name) const { return variables.contains(name); }

private:
  const clang::IdentifierInfo *find(llvm::StringRef name) const;
  bool isDeclaredAtFileScope(const clang::IdentifierInfo *name) const;
  bool isFreeLocally(llvm::StringRef name);

  const Source &source;
  llvm::StringSet<> globals, locals, variables;
  llvm::StringMap<unsigned> globalCounts, freshCounts;
  Span declaration;
  llvm::DenseSet<const clang::IdentifierInfo *> usedInDeclaration;
  llvm::DenseMap<const clang::Decl *, llvm::StringRef> renamed;
};

} // namespace unbracket
