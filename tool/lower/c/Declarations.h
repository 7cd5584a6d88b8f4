// C declarations that cannot be mended token by token, and are written from the AST instead.
//
//   static int (^compose(int (^f)(int)))(int), count;
//
//   static ub_block compose(ub_block f);
//   static int count;
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

/// Declarations that share their specifiers, with any tags that those define. `span` ends with their semicolon, or
/// just before a function's body.
void indexDeclarationGroup(Site &site, llvm::ArrayRef<const clang::Decl *> group, Span span, const void *node);
bool isRewritten(const Site &site, llvm::ArrayRef<const clang::Decl *> group, Span span);
/// Whether a declaration spells a block, moves, or has what gcc wants written otherwise.
bool needsRewritingInC(const Site &site, const clang::Decl *declaration, Span head);
/// A `for` has room for one declaration only, so anything more goes in front of it.
void indexFor(Site &site, const clang::ForStmt *loop);
void indexFields(Site &site, const clang::RecordDecl *record);
void indexParameter(Site &site, const clang::ParmVarDecl *parameter);
/// A type written in a cast, in sizeof and so on.
void indexTypeName(Site &site, clang::TypeLoc type);
void indexTypeOf(Site &site, clang::TypeOfExprTypeLoc type, bool evenInSystemMacros);

/// Makes sure that types which are defined among `declarations` can be named apart from them.
void nameAnonymousTags(Names &names, llvm::ArrayRef<const clang::Decl *> declarations);
/// The tags that `declarations` define or first mention, each as a declaration of its own.
Text declareTags(Emitter &out, llvm::ArrayRef<const clang::Decl *> declarations);
/// Everything of a declaration up to its initializer, body or semicolon.
Text declarationHead(Emitter &out, const clang::NamedDecl *declaration);
/// A declaration as C has it, with `value` as its initializer if that is not empty.
Text plainDeclaration(Emitter &out, const clang::NamedDecl *declaration, Text value);
/// One declaration, whole.
Text writeDeclaration(Emitter &out, const clang::Decl *declaration);

/// Gives a function that is overloaded a name of its own.
void nameOverload(Names &names, const clang::FunctionDecl *function);

} // namespace unbracket
