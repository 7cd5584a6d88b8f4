// How each local variable is used, which decides what may be copied, reordered or left unretained.
#pragma once

#include "clang/AST/Decl.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/ADT/DenseMap.h"

namespace unbracket {

struct VariableUse {
  bool isMentioned = false;
  bool isAssigned = false;
  /// Used other than by loading or assigning it, so that any call may change it.
  bool isExposed = false;
  /// Assigned inside a try, so that a handler can tell whether that came before a throw.
  bool isAssignedInTry = false;
  bool isCapturedByBlock = false;
  bool isInOwnInitializer = false;

  bool isConstant() const { return !isAssigned && !isExposed; }
};

/// Walks what a function does: for dot syntax, the sends and loads that clang made of it.
class EvaluationVisitor : public clang::DynamicRecursiveASTVisitor {
public:
  EvaluationVisitor() { ShouldWalkTypesOfTypeLocs = false; }
  bool TraversePseudoObjectExpr(clang::PseudoObjectExpr *expression) override;
  /// Its call operator is walked as any function is.
  bool TraverseLambdaExpr(clang::LambdaExpr *lambda) override;
  bool TraverseBlockExpr(clang::BlockExpr *block) override;
  bool TraverseVariableArrayTypeLoc(clang::VariableArrayTypeLoc array, bool withQualifier) override;
  bool VisitObjCAtCatchStmt(clang::ObjCAtCatchStmt *handler) override;
};

class Variables {
public:
  /// Learns about the variables inside a top-level declaration.
  /// False, after an error, if it is nested too deeply for any pass.
  bool analyse(clang::Decl *declaration);

  VariableUse useOf(const clang::VarDecl *variable) const { return uses.lookup(variable); }
  /// Whether a variable lives in a Block ABI byref structure. A __block variable that no block captures need not.
  bool isByReference(const clang::VarDecl *variable) const;

  /// Whether an lvalue is such a variable, or a part of one.
  bool isInByReference(const clang::Expr *place) const;

private:
  llvm::DenseMap<const clang::VarDecl *, VariableUse> uses;
};

/// The variable that an expression names, through parentheses; null for anything else.
const clang::VarDecl *variableNamedBy(const clang::Expr *expression);
/// `point` of `point.x`. Any other lvalue is its own whole.
const clang::Expr *wholeOf(const clang::Expr *place);
/// The elements that stand in these very braces, with the conversions that clang leaves out of them as written.
llvm::SmallVector<clang::Expr *> convertedElementsOf(clang::InitListExpr *list);
/// Whether clang may put its value in place of its name, so that a copy of it goes unused.
bool isFoldable(const clang::VarDecl *variable);
/// Null if clang made it up. The braces around a scalar's are left out.
const clang::Expr *writtenInitializer(const clang::VarDecl *variable);

} // namespace unbracket
