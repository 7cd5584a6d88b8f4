// Enums with a fixed type, which gcc 12 lacks. The enum keeps its enumerators, and its type is replaced everywhere.
//
//   typedef enum Level : unsigned char { Low, Top } Level;
//
//   enum Level { Low, Top };
//   typedef unsigned char Level;
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

void indexFixedEnum(Site &site, const clang::EnumDecl *enumeration);
void indexEnumType(Site &site, clang::EnumTypeLoc type);
void indexEnumeratorReference(Site &site, const clang::DeclRefExpr *reference,
                              const clang::EnumConstantDecl *enumerator);

/// From `enum`, `struct` or `union` to the closing brace and the attributes after it.
Span spanOfTag(const Tokens &tokens, const clang::TagDecl *tag);

/// A tag as a declaration of its own, under the name that it has been given.
Text declareTag(Emitter &out, const clang::TagDecl *tag);

} // namespace unbracket
