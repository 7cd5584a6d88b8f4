#include "analysis/Ancestry.h"

#include "analysis/Instantiations.h"
#include "analysis/MadeNodes.h"

#include "clang/AST/DeclObjC.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

bool Ancestry::isStatement(size_t levelsUp) const {
  const Stmt *node = at(levelsUp).statement;
  const Stmt *holder = at(levelsUp + 1).statement;
  if (!node || !holder)
    return false;
  if (const auto *conditional = dyn_cast<IfStmt>(holder))
    return node == conditional->getThen() || node == conditional->getElse();
  if (const auto *loop = dyn_cast<ForStmt>(holder))
    return node == loop->getBody();
  if (const auto *loop = dyn_cast<WhileStmt>(holder))
    return node == loop->getBody();
  if (const auto *loop = dyn_cast<DoStmt>(holder))
    return node == loop->getBody();
  if (const auto *loop = dyn_cast<ObjCForCollectionStmt>(holder))
    return node == loop->getBody();
  if (const auto *loop = dyn_cast<CXXForRangeStmt>(holder))
    return node == loop->getBody();
  if (const auto *choice = dyn_cast<SwitchStmt>(holder))
    return node == choice->getBody();
  if (const auto *label = dyn_cast<SwitchCase>(holder))
    return node == label->getSubStmt();
  return isa<CompoundStmt, LabelStmt, AttributedStmt>(holder);
}

bool Ancestry::isValueOfStatements(size_t levelsUp) const {
  while (isa_and_nonnull<LabelStmt, AttributedStmt>(at(levelsUp + 1).statement))
    ++levelsUp;
  const auto *body = dyn_cast_or_null<CompoundStmt>(at(levelsUp + 1).statement);
  return body && body->body_back() == at(levelsUp).statement && isa_and_nonnull<StmtExpr>(at(levelsUp + 2).statement);
}

bool Ancestry::isDiscarded() const {
  for (size_t level = 0;; ++level) {
    const Stmt *node = at(level).statement;
    const Stmt *holder = at(level + 1).statement;
    if (!holder)
      return false;
    if (isStatement(level))
      return !isValueOfStatements(level);
    if (const auto *loop = dyn_cast<ForStmt>(holder))
      return node != loop->getCond();
    if (const auto *cast = dyn_cast<CastExpr>(holder); cast && cast->getCastKind() == CK_ToVoid)
      return true;
    const auto *binary = dyn_cast<BinaryOperator>(holder);
    if (binary && binary->isCommaOp() && node == binary->getLHS())
      return true;
    if (!isa<ParenExpr, FullExpr>(holder) && !(binary && binary->isCommaOp()))
      return false;
  }
}

void Ancestry::push(Level level) {
  bool isFunction =
      isa_and_nonnull<FunctionDecl, ObjCMethodDecl, BlockDecl>(level.declaration) && level.declaration->hasBody();
  level.owner = level.declaration ? level.declaration : at(0).owner;
  level.function = isFunction ? level.declaration : at(0).function;
  levels.push_back(level);
}

const FunctionType *Ancestry::functionType() const {
  const Decl *owner = function();
  if (const auto *plain = dyn_cast_or_null<FunctionDecl>(owner))
    return plain->getType()->getAs<FunctionType>();
  if (!isa_and_nonnull<BlockDecl>(owner))
    return nullptr;
  for (const Level &level : outwards())
    if (const auto *block = dyn_cast_or_null<BlockExpr>(level.statement); block && block->getBlockDecl() == owner)
      return block->getFunctionType();
  return nullptr;
}

bool Ancestry::isInStaticInitializer() const {
  const auto *variable = dyn_cast_or_null<VarDecl>(at(0).owner);
  return variable && variable->hasGlobalStorage() && !variable->getASTContext().getLangOpts().CPlusPlus;
}

bool AncestryVisitor::TraverseStmt(Stmt *statement) {
  if (!statement || !isFirstVisit(statement))
    return true;
  ancestry.push({statement, nullptr});
  llvm::SaveAndRestore evaluation(ancestry.isUnevaluated, ancestry.isUnevaluated || isUnevaluatedOperand(statement));
  llvm::SaveAndRestore region(ancestry.region, regionAt(statement));
  enter(statement);
  EvaluationVisitor::TraverseStmt(statement);
  ancestry.pop();
  return true;
}

bool AncestryVisitor::TraverseDecl(Decl *declaration) {
  // The static member that clang defines from a template stands among the user's declarations.
  if (!declaration || (isa<VarDecl>(declaration) && isInstantiation(declaration)) || !isFirstVisit(declaration))
    return true;
  ancestry.push({nullptr, declaration});
  llvm::SaveAndRestore region(ancestry.region, regionAt(declaration));
  llvm::SaveAndRestore hoisting(ancestry.isHoisted,
                                regions.isHoisted(declaration) || (ancestry.isHoisted && !isa<BlockDecl>(declaration)));
  enter(declaration);
  EvaluationVisitor::TraverseDecl(declaration);
  ancestry.pop();
  return true;
}

bool AncestryVisitor::TraverseTypeLoc(TypeLoc type, bool withQualifier) {
  ancestry.push({});
  enter(type);
  // Clang's own walk passes over it.
  if (type && type.getAs<QualifiedTypeLoc>())
    enter(type.getUnqualifiedLoc());
  EvaluationVisitor::TraverseTypeLoc(type, withQualifier);
  ancestry.pop();
  return true;
}

bool AncestryVisitor::TraverseTypeOfExprTypeLoc(TypeOfExprTypeLoc type, bool) {
  llvm::SaveAndRestore evaluation(ancestry.isUnevaluated, !type.getType()->isVariablyModifiedType());
  return TraverseStmt(type.getUnderlyingExpr());
}

bool AncestryVisitor::TraverseDecltypeTypeLoc(DecltypeTypeLoc type, bool) {
  llvm::SaveAndRestore evaluation(ancestry.isUnevaluated, true);
  return TraverseStmt(type.getUnderlyingExpr());
}

bool AncestryVisitor::TraversePseudoObjectExpr(PseudoObjectExpr *expression) {
  for (Expr *operand : writtenOperands(expression))
    TraverseStmt(operand);
  return true;
}

// In C++ the back end makes the same conversions from the braces as they are written.
bool AncestryVisitor::TraverseInitListExpr(InitListExpr *list) {
  for (Expr *element : convertedElementsOf(list))
    if (isa<ImplicitCastExpr>(element) && !ancestry.at(0).owner->getASTContext().getLangOpts().CPlusPlus)
      TraverseStmt(element);
  return EvaluationVisitor::TraverseInitListExpr(list);
}

bool AncestryVisitor::isUnevaluatedOperand(const Stmt *operand) const {
  const Stmt *holder = ancestry.parent();
  if (const auto *size = dyn_cast_or_null<UnaryExprOrTypeTraitExpr>(holder))
    return !size->getTypeOfArgument()->isVariableArrayType();
  if (isa_and_nonnull<CXXNoexceptExpr, RequiresExpr>(holder))
    return true;
  const auto *selection = dyn_cast_or_null<GenericSelectionExpr>(holder);
  return selection && !selection->isResultDependent() && operand != selection->getResultExpr();
}

const Region *AncestryVisitor::regionAt(const void *node) const {
  const Region *opened = regions.openedBy(node);
  return opened ? opened : ancestry.region;
}

} // namespace unbracket
