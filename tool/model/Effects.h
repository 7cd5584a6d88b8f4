// What evaluating an expression reads and writes. C evaluates a call's arguments in any order and a send's are
// evaluated left to right, so an operand needs a temporary exactly when it conflicts with a later one.
#pragma once

#include "model/Variables.h"

#include "clang/AST/Expr.h"

namespace unbracket {

/// A local is a variable whose address nobody has; everything else is memory.
struct Effects {
  bool readsLocal = false;
  bool writesLocal = false;
  bool readsMemory = false;
  bool writesMemory = false;
  /// It sends a message or calls a block, so it is not plain C.
  bool isObjectiveC = false;

  static Effects ofCall() { return {false, false, true, true}; }

  bool writes() const { return writesLocal || writesMemory; }
  bool isNone() const { return !writes() && !readsLocal && !readsMemory; }
  bool conflictsWith(Effects other) const;
  Effects &operator|=(Effects other);
};

class EffectAnalysis {
public:
  explicit EffectAnalysis(const Variables &variables) : variables(variables) {}

  /// An opaque value has none, unless `substitute` has said that its source stands in its place.
  Effects of(const clang::Stmt *statement);
  void substitute(const clang::OpaqueValueExpr *opaque);

private:
  Effects compute(const clang::Stmt *statement);
  Effects ofAccess(const clang::Expr *place, bool writes) const;
  Effects ofVariable(const clang::VarDecl *variable, bool writes) const;

  const Variables &variables;
  llvm::DenseMap<const clang::Stmt *, Effects> known;
};

/// For operands in the order of their evaluation, whether each must be evaluated ahead of the call.
llvm::SmallVector<bool> needsTemporary(llvm::ArrayRef<Effects> operands);

} // namespace unbracket
