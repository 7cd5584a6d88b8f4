// The way from a top-level declaration down to a node, what it says about that node, and a walk that keeps track of it.
#pragma once

#include "analysis/Regions.h"

#include "clang/AST/Expr.h"

namespace unbracket {

class Ancestry {
public:
  /// A null statement marks a declaration or a type between two statements.
  struct Level {
    const clang::Stmt *statement = nullptr;
    const clang::Decl *declaration = nullptr;
    /// The innermost of each, up to and with this level. `push` fills them in.
    const clang::Decl *owner = nullptr, *function = nullptr;
  };

  void push(Level level);
  void pop() { levels.pop_back(); }

  size_t depth() const { return levels.size(); }
  /// From the current node outwards.
  auto outwards() const { return llvm::reverse(levels); }
  Level at(size_t levelsUp) const { return levelsUp < levels.size() ? levels[levels.size() - 1 - levelsUp] : Level{}; }
  const clang::Stmt *parent() const { return at(1).statement; }

  /// Whether the node `levelsUp` stands where a statement does.
  bool isStatement(size_t levelsUp) const;
  /// Whether nothing uses the current expression's value.
  bool isDiscarded() const;
  /// The innermost function, method or block; null at file scope.
  const clang::Decl *function() const { return at(0).function; }
  /// Its type. A method has none, so it gives null.
  const clang::FunctionType *functionType() const;
  /// Whether the node `levelsUp` is the last statement of a statement expression, and so its value.
  bool isValueOfStatements(size_t levelsUp) const;
  /// Whether the current node must be a constant, as in the initializer of a static variable in C.
  bool isInStaticInitializer() const;

  /// Inside sizeof, typeof and the like, where only types matter.
  bool isUnevaluated = false;
  /// Inside a local declaration that moves to file scope.
  bool isHoisted = false;
  const Region *region = nullptr;

private:
  llvm::SmallVector<Level, 32> levels;
};

/// Walks the nodes that the user wrote, parents first.
class AncestryVisitor : public EvaluationVisitor {
public:
  explicit AncestryVisitor(const Regions &regions) : regions(regions) {}

  bool TraverseStmt(clang::Stmt *statement) override;
  bool TraverseDecl(clang::Decl *declaration) override;
  bool TraverseTypeLoc(clang::TypeLoc type, bool withQualifier) override;
  bool TraverseTypeOfExprTypeLoc(clang::TypeOfExprTypeLoc type, bool withQualifier) override;
  bool TraverseDecltypeTypeLoc(clang::DecltypeTypeLoc type, bool withQualifier) override;
  bool TraversePseudoObjectExpr(clang::PseudoObjectExpr *expression) override;

  bool TraverseInitListExpr(clang::InitListExpr *list) override;

protected:
  /// Clang leads to some nodes twice. This is asked each time, and the node is walked only if it says so.
  virtual bool isFirstVisit(const void *node) = 0;
  virtual void enter(clang::Stmt *statement) = 0;
  virtual void enter(clang::Decl *declaration) = 0;
  virtual void enter(clang::TypeLoc) {}

  Ancestry ancestry;

private:
  bool isUnevaluatedOperand(const clang::Stmt *operand) const;
  const Region *regionAt(const void *node) const;

  const Regions &regions;
};

} // namespace unbracket
