// C declarations that cannot be mended token by token, and are written from the AST instead.
//
//   static int (^compose(int (^f)(int)))(int), count;
//
//   static ub_block compose(ub_block f);
//   static int count;
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// Declarations that share their specifiers, with any tags that those define. `span` ends with their semicolon, or
/// just before a function's body.
void indexDeclarationGroup(Unit &unit, llvm::ArrayRef<const clang::Decl *> group, Span span, const void *node);
bool isRewritten(const Unit &unit, llvm::ArrayRef<const clang::Decl *> group, Span span);
void indexFields(Unit &unit, const clang::RecordDecl *record);
void indexParameter(Unit &unit, const clang::ParmVarDecl *parameter);
/// A type written in a cast, in sizeof and so on.
void indexTypeName(Unit &unit, clang::TypeLoc type);
void indexTypeOf(Unit &unit, clang::TypeOfExprTypeLoc type);

/// Makes sure that types which are defined among `declarations` can be named apart from them.
void nameAnonymousTags(Unit &unit, llvm::ArrayRef<const clang::Decl *> declarations);
/// The tags that `declarations` define or first mention, each as a declaration of its own.
Text declareTags(Unit &unit, llvm::ArrayRef<const clang::Decl *> declarations);
/// Everything of a declaration up to its initializer, body or semicolon.
Text declarationHead(Unit &unit, const clang::NamedDecl *declaration);
/// One declaration, whole.
Text writeDeclaration(Unit &unit, const clang::Decl *declaration);

/// Gives a function that is overloaded a name of its own.
void nameOverload(Unit &unit, const clang::FunctionDecl *function);

} // namespace unbracket
