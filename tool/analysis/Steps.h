// A full expression as a list of steps, in the order in which clang runs them.
//
//   [self spread:[note.userInfo[@"amount"] integerValue]];
//
//   Owned   note.userInfo
//   Owned   <1>[@"amount"]
//   Value   [<2> integerValue]
//   what is left:  [self spread:<3>]
//
// An operand is a step if C might otherwise run it out of order where that can be seen, if it owns an object, or if it
// is one of several sends. What is left then means the same in any order.
#pragma once

#include "analysis/Operands.h"

#include <deque>

namespace unbracket {

struct Step {
  enum Kind {
    Value,
    Retained,  ///< A reference that its consumer takes over.
    Held,      ///< The same, but released if an exception or a jump comes first.
    Owned,     ///< An object or a struct that is released when the full expression ends.
    Statement, ///< Runs for its effect.
    Self,      ///< The receiver of the send to super that is the node, before an argument changes it.
    Loan,      ///< The copy of a variable whose address an out-parameter gets.
    WriteBack, ///< Stores that copy in the variable, once the call has returned.
  };

  Kind kind = Value;
  const clang::Expr *node = nullptr;
  /// Whether it stands in the argument of one of the C library's macros, which may evaluate it twice.
  bool mayRepeat = false;

  bool isRetained() const { return kind == Retained || kind == Held; }
};

struct StepList {
  enum Place {
    Around,      ///< Braces hold the steps, then the statement.
    Ahead,       ///< They come before the statement, which must run after their objects are released.
    Initializer, ///< They come before a variable's first value.
    InPlace,     ///< In a statement expression, because they repeat or stand in a macro's argument.
    Conditional, ///< The same, for a part of a full expression that may not run.
  };

  Place place = Around;
  const clang::Expr *root = nullptr;
  Use use = Use::Value;
  llvm::SmallVector<const Step *, 4> steps;
  /// The values that leave the braces in which the list's objects are released. They run after the steps.
  llvm::SmallVector<const Step *, 0> results;
  /// Whether it, or a conditional list inside it, has an Owned step.
  bool hasTemporaries = false;
  /// Whether all that is left is the last step's name.
  bool isNamed = false;

  /// Whether the steps leave nothing to do.
  bool isSpent() const { return isNamed && (use == Use::Discarded || root->getType()->isVoidType()); }
};

class StepPlan {
public:
  /// The list of a statement's full expression, of a variable's initializer, or of an expression that holds its own.
  const StepList *listOf(const void *holder) const { return lists.lookup(holder); }
  /// The step, or the result, that stands for a node.
  const Step *stepOf(const clang::Expr *node) const { return steps.lookup(node); }
  const Step *resultOf(const clang::Expr *node) const { return results.lookup(node); }
  const Step *selfOf(const clang::Expr *send) const { return selves.lookup(send); }

  /// Whether the left side of a comma operator has become steps.
  bool isSplit(const clang::Expr *comma) const { return splitCommas.contains(comma); }
  /// Whether a compound literal stands in a full expression that has steps.
  bool isAmongSteps(const clang::Expr *literal) const { return amongSteps.contains(literal); }

private:
  friend class StepPlanner;

  std::deque<Step> stepStorage;
  std::deque<StepList> listStorage;
  llvm::DenseMap<const void *, const StepList *> lists;
  llvm::DenseMap<const clang::Expr *, const Step *> steps, results, selves;
  llvm::DenseSet<const clang::Expr *> splitCommas, amongSteps;
};

} // namespace unbracket
