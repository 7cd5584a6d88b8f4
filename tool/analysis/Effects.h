// What evaluating an expression reads and writes. The order of two operands can be seen only if their effects conflict.
//
//   *to++ = *from++          each side writes a local of its own: no conflict
//   items[0] = [self grow]   the send may write `items`, which the left side reads
#pragma once

#include "analysis/Variables.h"

#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseSet.h"

namespace unbracket {

/// A local is a variable whose address nobody has; everything else is memory.
struct Effects {
  /// A bit for each variable or field. Two that share a bit only seem to conflict. A pointer may reach any.
  using Places = uint64_t;
  static constexpr Places Anywhere = ~Places(0);

  Places readsLocal = 0;
  Places writesLocal = 0;
  Places readsMemory = 0;
  Places writesMemory = 0;
  /// It sends a message or calls a block, so it is not plain C.
  bool isObjectiveC = false;
  /// It holds a statement that may leave it.
  bool jumps = false;

  static Effects ofCall() { return {0, 0, Anywhere, Anywhere}; }
  static Effects ofAnyRead() { return {Anywhere, 0, Anywhere, 0}; }
  static Effects ofAnything() { return {Anywhere, Anywhere, Anywhere, Anywhere}; }

  bool writes() const { return writesLocal || writesMemory || jumps; }
  bool isNone() const { return !writes() && !readsLocal && !readsMemory; }
  Effects withoutWrites() const { return {readsLocal, 0, readsMemory, 0}; }
  bool conflictsWith(Effects other) const;
  Effects &operator|=(Effects other);
  friend Effects operator|(Effects left, Effects right) { return left |= right; }
};

class EffectAnalysis {
public:
  explicit EffectAnalysis(const Variables &variables) : variables(variables) {}

  Effects of(const clang::Stmt *statement) const;
  /// Of the node alone, once its operands have been evaluated.
  Effects ofOperation(const clang::Stmt *statement) const;

  /// Whether it could be seen if the operands ran in another order.
  bool haveVisibleOrder(llvm::ArrayRef<const clang::Expr *> operands) const;
  /// Whether writing an expression twice is as good as writing it once.
  bool isRepeatable(const clang::Expr *expression) const;

  /// Decides which opaque values of dot syntax need a variable, because they are used twice or out of order. The
  /// source of any other stands in its place. `isRetained` says that ARC takes over the result.
  void planOpaqueValues(const clang::PseudoObjectExpr *expression, bool isDiscarded, bool isRetained);
  /// Whether it is an lvalue that must be found in its turn, though it is loaded later.
  bool isLocatedFirst(const clang::OpaqueValueExpr *opaque) const { return locatedFirst.contains(opaque); }
  bool isKept(const clang::OpaqueValueExpr *opaque) const { return kept.contains(opaque); }
  bool isSubstituted(const clang::OpaqueValueExpr *opaque) const { return substituted.contains(opaque); }
  bool isUsedTwice(const clang::OpaqueValueExpr *opaque) const { return usedTwice.contains(opaque); }

private:
  Effects ofAccess(const clang::Expr *place, bool writes) const;
  Effects ofVariable(const clang::VarDecl *variable, bool writes) const;
  Effects ofCallee(const clang::FunctionDecl *callee) const;
  void forgetMade(const clang::Expr *node);
  Effects::Places bitOf(const clang::Decl *place) const;

  const Variables &variables;
  llvm::DenseSet<const clang::OpaqueValueExpr *> kept, substituted, usedTwice, locatedFirst;
  mutable llvm::DenseMap<const clang::Stmt *, Effects> known;
  mutable llvm::DenseMap<const clang::FunctionDecl *, Effects> callees;
  mutable llvm::DenseMap<const clang::Decl *, unsigned> numbers;
};

/// For operands in the order of their evaluation, whether each must be evaluated ahead of the call.
llvm::SmallVector<bool> needsTemporary(llvm::ArrayRef<Effects> operands);

} // namespace unbracket
