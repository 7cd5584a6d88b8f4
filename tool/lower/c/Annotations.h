// Words that only inform clang: nullability, protocol lists, type arguments and attributes that gcc lacks.
//
//   NSArray<id<P>> *_Nullable list __attribute__((unused, objc_precise_lifetime))
//
//   NSArray *list __attribute__((unused))
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"
#include "lower/c/Attributes.h"

namespace unbracket {

/// The annotations that can be told from tokens alone.
void indexAnnotations(Site &site, Span span);

void indexObjectType(Site &site, clang::TypeLoc type);

/// What a replacement for `span` must end with, if the span's last `>>` also closes a list that began before it.
llvm::StringRef sharedAngle(const Tokens &tokens, Span span);

} // namespace unbracket
