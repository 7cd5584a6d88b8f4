// What must happen when a value of some type is stored, copied or goes out of scope.
#pragma once

#include "clang/AST/Expr.h"

namespace unbracket {

enum class Lifetime {
  Trivial, ///< Plain C, __unsafe_unretained, or an object counted by hand.
  Strong,
  Weak,
  Autoreleasing,
  Aggregate, ///< A struct or array that holds something strong or weak.
};

Lifetime lifetimeOf(clang::QualType type);
/// A strong or weak pointer. In C++ that makes it a ub::strong or a ub::weak.
bool isOwner(clang::QualType type);
/// In C++, whether a variable that owns is declared as a plain pointer all the same. Other files or callers see
/// parameters and static variables, and a static one must not be released at exit.
bool isStoredPlainly(const clang::VarDecl *variable);
/// The exceptions among parameters: one whose type is a template's argument, or must match such a one, and a
/// coroutine's, which has to last with its frame.
bool isPassedAsOwner(const clang::VarDecl *variable);
/// Whether it is the call operator of std::function, or a generic one, which std::function may call in turn.
bool isCalledWithPlainPointers(const clang::FunctionDecl *function);
/// Whether a function's result is an owner, for the first of those reasons.
bool returnsOwner(const clang::FunctionDecl *function);
bool isCountedByHand(clang::QualType type);
bool holdsWeak(clang::QualType type);
/// Whether an expression yields a struct that its consumer must destroy.
bool isOwningValue(const clang::Expr *expression);

/// An element of an initializer that gives its value to a member that owns.
struct OwnedElement {
  const clang::Expr *value = nullptr;
  bool isRepeated = false; ///< By a range designator.
};
/// Those that are written in `list` itself, and not in braces nested in it.
llvm::SmallVector<OwnedElement> ownedElementsOf(const clang::InitListExpr *list);

} // namespace unbracket
