// The way from a top-level declaration down to the node being indexed, and what it says about that node.
#pragma once

#include "model/Regions.h"

#include "clang/AST/Expr.h"

namespace unbracket {

class Ancestry {
public:
  /// A null statement marks a declaration or a type between two statements.
  struct Step {
    const clang::Stmt *statement = nullptr;
    const clang::Decl *declaration = nullptr;
    /// The innermost of each, up to and with this step. `push` fills them in.
    const clang::Decl *owner = nullptr, *function = nullptr;
  };

  void push(Step step);
  void pop() { steps.pop_back(); }

  size_t depth() const { return steps.size(); }
  /// From the current node outwards.
  auto outwards() const { return llvm::reverse(steps); }
  Step at(size_t levelsUp) const { return levelsUp < steps.size() ? steps[steps.size() - 1 - levelsUp] : Step{}; }
  const clang::Stmt *parent() const { return at(1).statement; }

  /// Whether the node `levelsUp` stands where a statement does.
  bool isStatement(size_t levelsUp) const;
  /// Whether nothing uses the current expression's value.
  bool isDiscarded() const;
  /// The innermost function, method or block; null at file scope.
  const clang::Decl *function() const { return at(0).function; }
  /// Its type. A method has none, so it gives null.
  const clang::FunctionType *functionType() const;
  /// Whether the current node must be a constant, as in the initializer of a static variable in C.
  bool isInStaticInitializer() const;

  /// Inside sizeof, typeof and the like, where only types matter.
  bool isUnevaluated = false;
  /// Inside a local declaration that moves to file scope.
  bool isHoisted = false;
  const Region *region = nullptr;

private:
  llvm::SmallVector<Step, 32> steps;
};

} // namespace unbracket
