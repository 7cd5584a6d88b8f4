// Enums with a fixed type, which gcc 12 lacks. The enum keeps its enumerators, and its type is replaced everywhere.
//
//   typedef enum Level : unsigned char { Low, Top } Level;
//
//   enum Level { Low, Top };
//   typedef unsigned char Level;
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

void indexFixedEnum(Unit &unit, const clang::EnumDecl *enumeration);
void indexEnumType(Unit &unit, clang::EnumTypeLoc type);
void indexEnumeratorReference(Unit &unit, const Ancestry &ancestry, const clang::DeclRefExpr *reference,
                              const clang::EnumConstantDecl *enumerator);

/// From `enum`, `struct` or `union` to the closing brace and the attributes after it.
Span spanOfTag(const Unit &unit, const clang::TagDecl *tag);

/// A tag as a declaration of its own, under the name that it has been given.
Text declareTag(Unit &unit, const clang::TagDecl *tag);

} // namespace unbracket
