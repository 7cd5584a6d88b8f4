// Where a reference changes hands inside an expression. Clang marks most such places with an implicit cast.
#pragma once

#include "analysis/Lifetime.h"

#include "clang/AST/ExprObjC.h"

namespace unbracket {

/// Looks through what changes only the static type of an object.
const clang::Expr *sameObject(const clang::Expr *expression);
bool isNil(const clang::Expr *expression);

bool isWeakLoad(const clang::CastExpr *cast);
/// Whether the node yields an object that is retained, and that something must release.
bool yieldsOwned(const clang::Expr *node);
/// Whether an expression has its object retained anyway, so that a consumer can take that reference over.
bool isAlreadyOwned(const clang::Expr *expression);

/// Whether the callee takes over an argument: a consumed object, or a struct that owns some.
bool isGivenAway(const clang::Expr *argument);
/// Whether an assignment stores a reference that its right side has retained.
bool storesOwned(const clang::BinaryOperator *assignment);
/// The send in `self = [super init]`, which stores its own result; otherwise null.
const clang::ObjCMessageExpr *delegateInitIn(const clang::BinaryOperator *assignment);

enum class ReceiverUse {
  Borrowed,
  Consumed, ///< The method takes over a reference.
  Extended, ///< It must last until the pool drains, because the result points into it.
};
ReceiverUse receiverUseOf(const clang::ObjCMessageExpr *send);

/// Whether the caller must do something for a nil receiver: zero the result, or release what the method would have.
bool testsForNil(const clang::ObjCMessageExpr *send, bool isDiscarded, const clang::ASTContext &context);

} // namespace unbracket
