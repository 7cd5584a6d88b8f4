// Words that only inform clang: nullability, protocol lists, type arguments and attributes that gcc lacks.
//
//   NSArray<id<P>> *_Nullable list __attribute__((unused, objc_precise_lifetime))
//
//   NSArray *list __attribute__((unused))
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// The annotations that can be told from tokens alone.
void indexAnnotations(Unit &unit, Span span);

void indexObjectType(Unit &unit, clang::TypeLoc type);

/// The attributes of a declaration that gcc should see, for one that is written from the AST. A cleanup is left out.
Text attributesOf(Unit &unit, const clang::Decl *declaration);

} // namespace unbracket
