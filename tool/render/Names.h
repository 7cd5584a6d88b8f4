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

  /// Claims a name for a step, unless it means something else in the file or is one of the declaration's `local` names.
  /// It may be a word that the user has for a selector or a member, and the caller keeps it from their variables.
  bool claimForStep(llvm::StringRef name);

  /// The name under which a declaration is written. Empty for an unnamed tag.
  llvm::StringRef of(const clang::NamedDecl *declaration) const;
  void rename(const clang::NamedDecl *declaration, llvm::StringRef name);
  bool isRenamed(const clang::NamedDecl *declaration) const;
  /// Gives a local declaration that moves to file scope a name there: its own, if that is free.
  void moveToFileScope(const clang::NamedDecl *declaration, llvm::StringRef owner, bool hasNamesake);

  /// A name that some local declaration or macro has cannot be trusted to mean a type.
  void noteLocal(llvm::StringRef name) { usersLocals.insert(name); }
  bool isShadowed(llvm::StringRef name) const;

private:
  const clang::IdentifierInfo *find(llvm::StringRef name) const;
  bool isDeclaredAtFileScope(const clang::IdentifierInfo *name) const;
  bool isFree(llvm::StringRef name) const;
  bool isFreeLocally(llvm::StringRef name);

  const Source &source;
  llvm::StringSet<> globals, locals, usersLocals;
  /// What the current declaration has been given, by `local` and for steps.
  llvm::StringSet<> localsHere, stepsHere;
  llvm::StringMap<unsigned> globalCounts, freshCounts;
  Span declaration;
  llvm::DenseSet<const clang::IdentifierInfo *> usedInDeclaration;
  llvm::DenseMap<const clang::Decl *, llvm::StringRef> renamed;
};

} // namespace unbracket
