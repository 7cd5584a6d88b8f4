// The nodes that clang makes around what the user wrote. It turns dot syntax and subscripts into sends over opaque
// values, each of which stands for an operand or for a result on the way:
//
//   dial.level += 2      1: dial    2: 2    3: [1 level] + 2    [1 setLevel:3]
#pragma once

#include "clang/AST/Expr.h"

namespace unbracket {

/// What stands under a node that clang made around an operand in C++; null for any other node.
const clang::Expr *implicitOperandOf(const clang::Expr *node);

/// Whether clang made the node to join up the operands of dot syntax.
bool isMade(const clang::Expr *node);
/// The operands that the user wrote.
llvm::SmallVector<clang::Expr *> writtenOperands(clang::PseudoObjectExpr *expression);
/// Each use of an opaque value, as the whole expression's result too if `withResult`.
llvm::SmallVector<const clang::OpaqueValueExpr *> opaqueUses(const clang::PseudoObjectExpr *expression,
                                                             bool withResult);
/// The send, or the cast around it, that runs last.
const clang::Expr *lastActionOf(const clang::PseudoObjectExpr *expression);

} // namespace unbracket
