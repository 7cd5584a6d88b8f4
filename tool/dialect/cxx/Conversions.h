// Where C++ treats an object differently from Objective-C++, for a template's instances and for all other code alike.
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

#include "clang/AST/ExprCXX.h"

namespace unbracket::cxx {

/// Whether ARC retains and releases values of the type.
bool isCounted(const Analyses &facts, clang::QualType type);
/// Whether C++ would not make an implicit conversion that Objective-C++ does.
bool needsCast(const TypePrinter &types, const clang::ImplicitCastExpr *cast, bool mustBeExact);
Text castTo(Emitter &out, clang::QualType type, const clang::Expr *operand);

/// The name of a conversion function that yields an object, after `operator`.
std::string resultOfConversion(const Site &site, const clang::CXXConversionDecl *conversion);

/// The variable or the static member that an lvalue names.
const clang::VarDecl *variableIn(const clang::Expr *place);
/// Whether the variable's name means the plain pointer that it was declared as.
bool isPlainHere(const Analyses &facts, const clang::VarDecl *variable, const Region *region);

/// Whether the result of a call may be an owner.
bool mayYieldOwner(const clang::Expr *expression);
/// Whether C++ deduces a type from an operand, or takes it as a template's argument, so that it must be an owner.
bool takesOwner(const Analyses &facts, const clang::Stmt *consumer, const clang::Expr *operand);
/// Whether a library template stores the result of the function that is its operand, as std::async does.
bool storesResultOf(const Analyses &facts, const clang::Stmt *consumer, const clang::Expr *operand);
/// Whether a pair, a tuple or the like makes a class of the user's from the object, which it could not from an owner.
bool takesPointer(const Analyses &facts, const clang::Stmt *consumer, const clang::Expr *operand);
/// For the visitor of std::visit, the objects that it has overloads for. An owner would match a generic one better.
std::string visitedPointers(const Site &site, const clang::Stmt *consumer, const clang::Expr *operand);
/// The lambda, if the node converts one to a block.
const clang::Expr *convertedLambda(const clang::Expr *node);

} // namespace unbracket::cxx
