// Types in Objective-C++. A declaration keeps its own tokens; only the pointer that owns, or the block, is respelled.
//
//   std::vector<Item *> items;       std::vector<ub::strong<Item *>> items;
//   __weak Item *first, *second;     ub::weak<Item *> first, second;
//   int (^square)(int);              ub::strong<ub::block<int(int)>> square;
#pragma once

#include "lower/Unit.h"

namespace unbracket::cxx {

/// A variable, member, function or typedef. Call it before its type is indexed.
void indexDeclarator(Unit &unit, const clang::DeclaratorDecl *declaration);
void indexType(Unit &unit, clang::TypeLoc type);
void indexTemplateArgument(Unit &unit, const clang::TemplateArgumentLoc &argument);

/// Respells the written type if `meant`, which has the ownership that clang inferred, owns.
void spellOwner(Unit &unit, clang::TypeLoc written, clang::QualType meant);

/// What a replacement for `span` must end with, if the span's last `>>` also closes a list that began before it.
llvm::StringRef sharedAngle(const Tokens &tokens, Span span);

/// C passes a struct that owns objects as its bytes, and C++ by address. Refuses one that a C file could share, in
/// the signature of a method or of an extern "C" function.
void checkSharedSignature(Unit &unit, const clang::Decl *callee, clang::SourceLocation use);

/// The same, for a value that is a block or a pointer to a function.
void checkSharedCallback(Unit &unit, const clang::Expr *value);

} // namespace unbracket::cxx
