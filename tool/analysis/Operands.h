// The operands of an expression, in the order in which clang's code evaluates them, and what it needs of each.
//
//   f(a(), b())      f, a(), b()
//   p[i] = next()    next(), p[i]: the right side first, unless a struct is assigned
//   f(point, g())    f, where `point` is, g(): a struct is copied only at the call
#pragma once

#include "analysis/Effects.h"

#include "clang/AST/ExprObjC.h"

namespace unbracket {

/// What a consumer does with a value.
enum class Use {
  Value,
  Retained,  ///< It takes over a reference.
  Discarded, ///< Nothing does, and nothing else runs before the full expression ends.
};

struct OperandUse {
  const clang::Expr *expression = nullptr;
  Use use = Use::Value;
  /// What the operation does that the operand has to come before, apart from the operands after it.
  Effects precedes = {};
  /// Whether the operation is written with two mentions of it.
  bool isRepeated = false;
};

struct Operation {
  llvm::SmallVector<OperandUse, 4> operands;
  /// Of the structs that are copied once all the operands have run.
  Effects lateLoads;
};

/// For a node that evaluates each of its operands once, unconditionally.
Operation operationOf(const clang::Expr *node, bool isDiscarded, const Variables &variables,
                      const EffectAnalysis &effects, const clang::ASTContext &context);

/// Without what clang wraps around it for a transparent union, as the C compiler will again.
const clang::Expr *writtenArgument(const clang::Expr *argument);

/// What a send itself does that one of its arguments has to come before.
Effects effectsAfterArgument(const clang::ObjCMessageExpr *send, unsigned index, bool testsNil);

/// The elements that an initializer evaluates, through any nested braces.
llvm::SmallVector<OperandUse> elementsOf(const clang::InitListExpr *list);

} // namespace unbracket
