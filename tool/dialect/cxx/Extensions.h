// What clang takes in C++ as an extension, and g++ does not.
//
//   typedef enum Level : int Level;      enum Level : int;
//   int sparse[3] = {[2] = 7};           int sparse[3] = {{}, {}, 7};
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

#include "clang/AST/ExprCXX.h"

namespace unbracket::cxx {

void indexEnumTypedef(Site &site, const clang::TypedefDecl *alias);
void indexDesignators(Site &site, const clang::InitListExpr *list);

/// `Box<T>(int size)` becomes `Box(int size)`.
void indexConstructorName(Site &site, const clang::CXXConstructorDecl *constructor);

/// Drops a definition of `struct objc_object`, which abi++.h has.
void indexRecord(Site &site, const clang::RecordDecl *record);

/// A constexpr object becomes const, since a literal's address is cast.
void indexConstant(Site &site, const clang::VarDecl *variable);

/// g++ 12 destroys the members of an aggregate twice if it is made in the operand of a co_await.
void indexAwaitedAggregate(Site &site, const clang::CXXFunctionalCastExpr *made);
/// g++ takes no address of a compound literal's array.
void indexArrayLiteral(Site &site, const clang::CompoundLiteralExpr *literal);

} // namespace unbracket::cxx
