#include "lower/Ancestry.h"

#include "clang/AST/DeclObjC.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"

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

bool Ancestry::isDiscarded() const {
  for (size_t level = 0;; ++level) {
    const Stmt *node = at(level).statement;
    const Stmt *holder = at(level + 1).statement;
    if (!holder)
      return false;
    if (isStatement(level)) {
      // The last statement of a statement expression, under any labels, is its value.
      while (isa<LabelStmt, AttributedStmt>(at(level + 1).statement))
        ++level;
      const auto *body = dyn_cast<CompoundStmt>(at(level + 1).statement);
      return !(body && body->body_back() == at(level).statement && isa_and_nonnull<StmtExpr>(at(level + 2).statement));
    }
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

void Ancestry::push(Step step) {
  bool isFunction =
      isa_and_nonnull<FunctionDecl, ObjCMethodDecl, BlockDecl>(step.declaration) && step.declaration->hasBody();
  step.owner = step.declaration ? step.declaration : at(0).owner;
  step.function = isFunction ? step.declaration : at(0).function;
  steps.push_back(step);
}

const FunctionType *Ancestry::functionType() const {
  const Decl *owner = function();
  if (const auto *plain = dyn_cast_or_null<FunctionDecl>(owner))
    return plain->getType()->getAs<FunctionType>();
  if (!isa_and_nonnull<BlockDecl>(owner))
    return nullptr;
  for (const Step &step : outwards())
    if (const auto *block = dyn_cast_or_null<BlockExpr>(step.statement); block && block->getBlockDecl() == owner)
      return block->getFunctionType();
  return nullptr;
}

bool Ancestry::isInStaticInitializer() const {
  const auto *variable = dyn_cast_or_null<VarDecl>(at(0).owner);
  return variable && variable->hasGlobalStorage() && !variable->getASTContext().getLangOpts().CPlusPlus;
}

} // namespace unbracket
