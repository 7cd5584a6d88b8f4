// The local declarations that would catch a name which the lowering writes, and so must be written under another.
//
//   Box *self = other; _count++;           the ivar is the method's self's, so the local is renamed
//   @try { puts(s); char *s; } ...         the body's function declares the outer `s` in the same scope
//   struct Pair { char a; }; [x pair];     the send's cast names the file's `struct Pair`
//
// The walk keeps the scopes of the output, and looks up in them each name that the source does not spell.
#pragma once

#include "analysis/Regions.h"

namespace unbracket {

struct Shadows {
  llvm::SmallSetVector<const clang::NamedDecl *, 2> renamed;
  /// The names of all the declaration's locals, but for members and labels.
  llvm::DenseSet<const clang::IdentifierInfo *> localNames;
  /// Those among them that a function with a body declares, and that so may hide a type's.
  llvm::DenseSet<const clang::IdentifierInfo *> hidingNames;
};

Shadows findShadows(clang::Decl *declaration, const Regions &regions);

} // namespace unbracket
