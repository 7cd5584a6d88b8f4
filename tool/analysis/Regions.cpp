#include "analysis/Regions.h"

#include "analysis/Lifetime.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtObjC.h"
#include "clang/Basic/Builtins.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

class RegionFinder : public EvaluationVisitor {
public:
  RegionFinder(Regions &regions, bool hasLambdas) : regions(regions), hasLambdas(hasLambdas) {}

  bool VisitLambdaExpr(LambdaExpr *lambda) override {
    Region *region = open(Region::Lambda, lambda->getCallOperator());
    region->lambda = lambda;
    for (const LambdaCapture &capture : lambda->explicit_captures())
      if (const auto *variable = capture.capturesVariable() && !lambda->isInitCapture(&capture)
                                     ? dyn_cast<VarDecl>(capture.getCapturedVar())
                                     : nullptr) {
        region->captures.insert(variable);
        use(variable);
      }
    return true;
  }

  bool TraverseCXXMethodDecl(CXXMethodDecl *method) override {
    Region *region = regions.opened.lookup(method);
    llvm::SaveAndRestore inside(current, region ? region : current);
    llvm::SaveAndRestore returns(returnTarget, current);
    return EvaluationVisitor::TraverseCXXMethodDecl(method);
  }

  bool VisitCXXThisExpr(CXXThisExpr *) override {
    for (Region *region = current; region; region = region->parent)
      region->usesThis = true;
    return true;
  }

  bool TraverseBlockDecl(BlockDecl *block) override {
    Region *region = open(Region::Block, block);
    for (const BlockDecl::Capture &capture : block->captures())
      region->captures.insert(capture.getVariable());
    llvm::SaveAndRestore inside(current, region);
    llvm::SaveAndRestore returns(returnTarget, region);
    return EvaluationVisitor::TraverseBlockDecl(block);
  }

  bool TraverseObjCAtFinallyStmt(ObjCAtFinallyStmt *finally) override {
    llvm::SaveAndRestore inside(current, hasLambdas ? open(Region::Finally, finally) : current);
    return EvaluationVisitor::TraverseObjCAtFinallyStmt(finally);
  }

  bool TraverseObjCAtTryStmt(ObjCAtTryStmt *attempt) override {
    if (hasLambdas)
      return EvaluationVisitor::TraverseObjCAtTryStmt(attempt);
    {
      llvm::SaveAndRestore outside(current);
      if (attempt->getFinallyStmt() && attempt->getNumCatchStmts() > 0) {
        current = open(Region::TryWithHandlers, attempt->getCatchStmt(0));
        for (ObjCAtCatchStmt *handler : attempt->catch_stmts())
          regions.opened[handler] = current;
      }
      {
        llvm::SaveAndRestore inside(current, open(Region::TryBody, attempt->getTryBody()));
        TraverseStmt(attempt->getTryBody());
      }
      for (ObjCAtCatchStmt *handler : attempt->catch_stmts())
        TraverseStmt(handler);
    }
    return TraverseStmt(attempt->getFinallyStmt());
  }

  bool TraverseStmt(Stmt *statement) override {
    bool isLoop = isa_and_nonnull<ForStmt, WhileStmt, DoStmt, ObjCForCollectionStmt>(statement);
    llvm::SaveAndRestore continues(continueTarget, isLoop ? current : continueTarget);
    llvm::SaveAndRestore breaks(breakTarget, isLoop || isa_and_nonnull<SwitchStmt>(statement) ? current : breakTarget);
    llvm::SaveAndRestore expression(isInExpression, isa_and_nonnull<Expr>(statement));
    llvm::SaveAndRestore body(isInBody, isInBody || isa_and_nonnull<CompoundStmt>(statement));
    return EvaluationVisitor::TraverseStmt(statement);
  }

  bool TraverseDecl(Decl *declaration) override {
    llvm::SaveAndRestore<const Decl *> owningFunction(
        function, isa_and_nonnull<FunctionDecl, ObjCMethodDecl, BlockDecl>(declaration) ? declaration : function);
    auto *named = dyn_cast_or_null<NamedDecl>(declaration);
    if (!named)
      return EvaluationVisitor::TraverseDecl(declaration);
    if (!regions.homes.try_emplace(named, current).second)
      return true;
    if (const auto *record = dyn_cast<RecordDecl>(named); record && isInBody)
      movesTypes |= record->isNonTrivialToPrimitiveDestroy();
    if (named->getIdentifier() && !isa<FieldDecl>(named))
      if (auto [other, isNew] = byName.try_emplace(named->getIdentifier(), named);
          !isNew && !declaresSameEntity(other->second, named))
        regions.namesakes.insert_range(ArrayRef<const Decl *>{other->second, named});
    bool canMove = isInBody && !movable && isMovable(named);
    if (canMove)
      candidates.push_back(named);
    // A block in a static's initializer has locals of its own.
    llvm::SaveAndRestore owner(movable, canMove ? named : movable);
    return EvaluationVisitor::TraverseDecl(declaration);
  }

  bool TraverseBlockExpr(BlockExpr *block) override {
    llvm::SaveAndRestore owner(movable, static_cast<const NamedDecl *>(nullptr));
    return EvaluationVisitor::TraverseBlockExpr(block);
  }

  bool VisitTagTypeLoc(TagTypeLoc type) override {
    // Steps would put the uses of its names before it, or braces around it.
    if (type.isDefinition() && isInExpression && (type.getDecl()->getIdentifier() || type.getDecl()->isEnum()))
      movesTypes |=
          isInBody && !regions.source.macros.isInSystemMacroBody(regions.source.tokens.find(type.getBeginLoc()));
    return !type.isDefinition() || TraverseDecl(type.getDecl());
  }

  bool VisitVarDecl(VarDecl *variable) override {
    // The variable may move with its cleanup, as that of a __block variable does.
    if (const auto *cleanup = variable->getAttr<CleanupAttr>())
      needed.insert(cleanup->getFunctionDecl());
    return true;
  }

  bool VisitObjCMethodDecl(ObjCMethodDecl *declaration) override {
    self = declaration->getSelfDecl();
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *reference) override {
    if (!hasLambdas || reference->isNonOdrUse() != NOUR_Unevaluated)
      use(reference->getDecl());
    return true;
  }

  bool VisitObjCMessageExpr(ObjCMessageExpr *send) override {
    if (send->getSuperLoc().isValid())
      use(self);
    return true;
  }

  bool VisitCallExpr(CallExpr *call) override {
    unsigned builtin = call->getBuiltinCallee();
    for (Region *region = current; builtin && region && region->isTry(); region = region->parent) {
      region->startsVariadicArguments |= builtin == Builtin::BI__builtin_va_start;
      region->callsAlloca |= builtin == Builtin::BIalloca || builtin == Builtin::BI__builtin_alloca;
      if (builtin == Builtin::BI__builtin_return_address || builtin == Builtin::BI__builtin_frame_address)
        region->frameQueries.push_back(call);
      if (region->callsAlloca)
        regions.allocators.insert(function);
    }
    return true;
  }

  bool VisitReturnStmt(ReturnStmt *jump) override { return leave(jump, current, {Exit::Return, returnTarget}); }
  bool VisitBreakStmt(BreakStmt *jump) override { return leave(jump, current, {Exit::Break, breakTarget}); }
  bool VisitContinueStmt(ContinueStmt *jump) override { return leave(jump, current, {Exit::Continue, continueTarget}); }

  bool VisitGotoStmt(GotoStmt *jump) override {
    gotos.emplace_back(jump, current);
    return true;
  }

  bool VisitLabelStmt(LabelStmt *label) override {
    labels[label->getDecl()] = current;
    return true;
  }

  SmallVector<const NamedDecl *> finish(bool hasRegions) {
    llvm::DenseMap<const LabelDecl *, unsigned> numbers;
    for (auto [jump, from] : gotos)
      if (const LabelDecl *label = jump->getLabel(); labels.lookup(label) != from)
        leave(jump, from,
              {Exit::Goto, labels.lookup(label), label, numbers.try_emplace(label, numbers.size()).first->second});
    if (hasLambdas || (!hasRegions && !movesTypes))
      return {};
    // A declaration names only earlier ones, so one pass from the last finds all that the moved ones need.
    for (auto [user, used] : llvm::reverse(usesInMovable))
      if (isa<TypeDecl>(user) || needed.contains(user))
        needed.insert(used);
    llvm::erase_if(candidates, [&](const NamedDecl *candidate) {
      return !isa<TypeDecl>(candidate) && !needed.contains(candidate);
    });
    return candidates;
  }

private:
  static bool isMovable(const NamedDecl *declaration) {
    if (const auto *alias = dyn_cast<TypedefNameDecl>(declaration))
      return !alias->getUnderlyingType()->isVariablyModifiedType();
    const auto *variable = dyn_cast<VarDecl>(declaration);
    return isa<TagDecl, FunctionDecl>(declaration) || (variable && !variable->hasLocalStorage());
  }

  Region *open(Region::Kind kind, const void *node) {
    Region &region = regions.storage.emplace_back();
    region.kind = kind;
    region.parent = current;
    return regions.opened[node] = &region;
  }

  void use(const ValueDecl *declaration) {
    const auto *variable = dyn_cast<VarDecl>(declaration);
    Region *home = regions.homes.lookup(declaration);
    if (!variable || !variable->hasLocalStorage()) {
      if (home != current)
        needed.insert(declaration);
      if (movable)
        usesInMovable.emplace_back(movable, declaration);
      return;
    }
    for (Region *region = current; region && region != home; region = region->parent)
      if (!hasLambdas && !region->isTry() && !region->captures.contains(variable))
        return;
    for (Region *region = current; region && region != home; region = region->parent) {
      region->captures.insert(variable);
      regions.captured.insert(variable);
    }
  }

  bool leave(const Stmt *jump, Region *from, Exit exit) {
    for (Region *region = from; region && region != exit.target; region = region->parent) {
      regions.exits[jump] = exit;
      if (!llvm::is_contained(region->exits, exit))
        region->exits.push_back(exit);
    }
    return true;
  }

  Regions &regions;
  bool hasLambdas; ///< Then bodies stay where they are written, and see what is around them.
  Region *current = nullptr, *returnTarget = nullptr, *breakTarget = nullptr, *continueTarget = nullptr;
  const Decl *function = nullptr;
  const VarDecl *self = nullptr;
  bool isInBody = false;
  bool isInExpression = false;
  /// Even without regions. The functions that copy and destroy an owning struct stand at file scope, for one.
  bool movesTypes = false;
  const NamedDecl *movable = nullptr;
  SmallVector<const NamedDecl *> candidates;
  SmallVector<std::pair<const NamedDecl *, const NamedDecl *>> usesInMovable;
  llvm::DenseSet<const NamedDecl *> needed;
  llvm::DenseMap<const IdentifierInfo *, const NamedDecl *> byName;
  SmallVector<std::pair<const GotoStmt *, Region *>> gotos;
  llvm::DenseMap<const LabelDecl *, Region *> labels;
};

void Regions::analyse(Decl *declaration) {
  size_t before = count();
  RegionFinder finder(*this, source.context.getLangOpts().CPlusPlus);
  finder.TraverseDecl(declaration);
  if (count() > before)
    withRegions.insert(declaration);
  for (const NamedDecl *local : finder.finish(count() > before))
    if (!source.macros.isInSystemMacroBody(source.tokens.find(local->getLocation()))) {
      hoistedLocals[declaration].push_back(local);
      hoisted.insert(local);
    }
}

ArrayRef<const NamedDecl *> Regions::hoistedFrom(const Decl *declaration) const {
  auto found = hoistedLocals.find(declaration);
  return found == hoistedLocals.end() ? ArrayRef<const NamedDecl *>() : found->second;
}

const Exit *Regions::exitOf(const Stmt *jump) const {
  auto found = exits.find(jump);
  return found == exits.end() ? nullptr : &found->second;
}

/// A block keeps the reference through which a lambda around it sees the variable.
static bool copies(const Region &region, const VarDecl *variable) {
  const Region *outer = region.parent;
  if (!region.lambda)
    return region.kind == Region::Block && !(outer && outer->captures.contains(variable) &&
                                             outer->kind != Region::Finally && !copies(*outer, variable));
  for (const LambdaCapture &capture : region.lambda->explicit_captures())
    if (capture.capturesVariable() && capture.getCapturedVar() == variable)
      return capture.getCaptureKind() == LCK_ByCopy;
  return region.lambda->getCaptureDefault() == LCD_ByCopy;
}

const Region *Regions::copierOf(const VarDecl *variable, const Region *from) const {
  for (; from && from->captures.contains(variable); from = from->parent)
    if (copies(*from, variable))
      return from;
  return nullptr;
}

bool Regions::isCountedByBlock(const VarDecl *variable, const Region *from) const {
  while (from && from->captures.contains(variable) && from->kind != Region::Block)
    from = from->parent;
  return from && from->captures.contains(variable) && copies(*from, variable) && isCountedByHand(variable->getType()) &&
         !variables.isByReference(variable);
}

Reach Regions::reach(const VarDecl *variable, const Region *from) const {
  if (!from || !variable->hasLocalStorage() || isDeclaredIn(variable, from))
    return Reach::ByName;
  if (!from->captures.contains(variable))
    return Reach::Absent;
  if (variables.isByReference(variable))
    return Reach::ByName; // of a pointer to its structure
  QualType type = variable->getType();
  bool isCopyable = type->isScalarType() && lifetimeOf(type) != Lifetime::Weak && !type.isVolatileQualified() &&
                    !type->isVariablyModifiedType();
  VariableUse use = variables.useOf(variable);
  if (from->isTry())
    return isCopyable && use.isConstant() && (variable->hasInit() || !variable->isLocalVarDecl()) ? Reach::ByName
                                                                                                  : Reach::ByPointer;
  // The copy would share a scope with whatever the block's body declares.
  return isCopyable && !use.isExposed && !sharesName(variable) ? Reach::ByName : Reach::ThroughBlock;
}

} // namespace unbracket
