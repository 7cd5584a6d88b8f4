// Types that would tell an owner from the pointer that it stands for.
//
//   std::is_pointer<T>                       std::is_pointer<ub::unwrapped<T>>
//   template <class T> struct Kind<T *>      once as it is, and once for Kind<ub::strong_pointer<T *>>
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

#include "llvm/ADT/MapVector.h"

namespace unbracket::cxx {

/// Which alias of templates.h a trait's argument needs. Empty if the template is no such trait, or
/// has never been asked about an object.
llvm::StringRef aliasForTrait(const clang::TemplateDecl *trait, unsigned position);
/// The same for one of the compiler's own, such as __is_pointer.
llvm::StringRef aliasForTrait(llvm::StringRef name, unsigned position);

/// With the `const` before a pointer's class, which clang leaves out.
Span spanOfType(const Tokens &tokens, clang::TypeLoc type);
/// With its `template <...>`, and its semicolon if it has one.
Span spanOfDeclaration(const Tokens &tokens, const clang::Decl *declaration);

/// The `T *` from which a template's argument is deduced, and which an owner would not match.
class PointerPatterns {
public:
  /// True if the type stands where it is such a pattern, or may not change because others like it are.
  bool index(Site &site, clang::TypeLoc type);

private:
  struct Pattern {
    Span span;
    llvm::SmallVector<bool> isObject; ///< In each instantiation.
  };
  static Text writeTwins(Emitter &out, const clang::Decl *declaration, llvm::ArrayRef<Pattern> patterns);

  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<Pattern, 1>> patterns;
};

/// Whether the current node is in the parameters of a function template, or the arguments of a partial specialisation.
bool isInDeducedContext(const Site &site, clang::TypeLoc type);

} // namespace unbracket::cxx
