// What the function, method or block around some statement returns.
#pragma once

#include "analysis/Ancestry.h"

namespace unbracket {

struct Result {
  clang::QualType type;
  bool isRetained = false;     ///< Its return statements give an object that they have retained.
  bool isAutoreleased = false; ///< And the caller does not expect to own it.
  /// The outermost pool that the statement leaves, after whose pop the object must be autoreleased.
  const clang::Stmt *pool = nullptr;

  static Result of(const Ancestry &ancestry);
  bool owns() const { return isRetained || (type->isRecordType() && type.isDestructedType()); }
};

/// A returned value without the cast by which clang retains it; null if there is none.
const clang::Expr *unretained(const clang::Expr *value);

} // namespace unbracket
