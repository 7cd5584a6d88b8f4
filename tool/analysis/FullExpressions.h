// Finds the full expressions of C code, and decides where the steps of each can stand.
#pragma once

#include "analysis/Ancestry.h"
#include "analysis/OwnershipPlan.h"
#include "analysis/StepPlanner.h"

namespace unbracket {

class FullExpressions {
public:
  FullExpressions(StepPlanner &planner, const Source &source, const Variables &variables,
                  const OwnershipPlan &ownership)
      : planner(planner), source(source), variables(variables), ownership(ownership) {}

  /// Call for each statement, expression and declaration, parents first.
  void visit(const Ancestry &ancestry);

private:
  void planLengths(const clang::DeclStmt *statement);
  void planStatement(const Ancestry &ancestry, const clang::Stmt *statement);
  void planExpression(const Ancestry &ancestry, const clang::Expr *expression);
  void planVariable(const Ancestry &ancestry, const clang::VarDecl *variable);
  void plan(const clang::Stmt *statement, const clang::Expr *root, Use use, StepList::Place place);
  void planInPlace(const clang::Expr *root, Use use);
  bool isInMacroArgument(const clang::Expr *root, const clang::Stmt *statement) const;
  bool isSystemMade(const clang::Stmt *statement) const;

  StepPlanner &planner;
  const Source &source;
  const Variables &variables;
  const OwnershipPlan &ownership;
};

/// Whether a variable can be declared empty, and be given its first value by an assignment.
bool isAssignable(const clang::VarDecl *variable);

} // namespace unbracket
