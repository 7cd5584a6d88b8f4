#include "analysis/Instantiations.h"

#include "analysis/Lifetime.h"
#include "analysis/MadeNodes.h"
#include "analysis/Variables.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

bool isInstantiation(const Decl *declaration) {
  if (const auto *function = dyn_cast<FunctionDecl>(declaration))
    return isTemplateInstantiation(function->getTemplateSpecializationKind());
  if (const auto *variable = dyn_cast<VarDecl>(declaration))
    return isTemplateInstantiation(variable->getTemplateSpecializationKind());
  const auto *record = dyn_cast<ClassTemplateSpecializationDecl>(declaration);
  return record && !record->isExplicitSpecialization();
}

/// Whether the node has no tokens of its own.
static bool isImplicit(const Stmt *node) {
  if (isa<ImplicitCastExpr, OpaqueValueExpr, ObjCIndirectCopyRestoreExpr>(node))
    return true;
  const auto *expression = dyn_cast<Expr>(node);
  if (const auto *block = dyn_cast<BlockExpr>(node))
    return block->getBlockDecl()->isConversionFromLambda();
  const auto *member = dyn_cast<MemberExpr>(node);
  return expression && (implicitOperandOf(expression) || (member && member->getMemberLoc().isInvalid()));
}

/// The operators of `(values + ...)` have the range of the one operand that was written.
static bool isFromFold(const Stmt *node) {
  if (const auto *binary = dyn_cast<BinaryOperator>(node))
    return binary->getLHS()->getEndLoc() == binary->getRHS()->getEndLoc();
  const auto *call = dyn_cast<CXXOperatorCallExpr>(node);
  return call && call->isInfixBinaryOp() && call->getArg(0)->getEndLoc() == call->getArg(1)->getEndLoc();
}

class Instantiations::Collector : public EvaluationVisitor {
public:
  explicit Collector(Instantiations &found) : found(found) { ShouldVisitTemplateInstantiations = true; }

  bool TraverseDecl(Decl *declaration) override {
    if (!declaration)
      return true;
    llvm::SaveAndRestore made(isMadeByClang, isMadeByClang || isInstantiation(declaration));
    // A parameter of a function type belongs to whatever is around it.
    llvm::SaveAndRestore open(isDependent, isa<ParmVarDecl>(declaration) ? isDependent : declaration->isTemplated());
    llvm::SaveAndRestore<const Decl *> inside(owner, declaration);
    llvm::SaveAndRestore<const Decl *> entity(
        declared, isa<ParmVarDecl>(declaration) ? declared : declaration->getCanonicalDecl());
    llvm::SaveAndRestore outside(path, {});
    if (const auto *declarator = dyn_cast<DeclaratorDecl>(declaration); declarator && isInstance())
      found.declarations[keyOf(declarator->getCanonicalDecl()->getLocation())].push_back(declarator);
    return EvaluationVisitor::TraverseDecl(declaration);
  }

  bool TraverseStmt(Stmt *statement) override {
    auto *expression = dyn_cast_or_null<Expr>(statement);
    if (expression && (isInstance() || isPattern()) && isWritten(expression))
      note(expression);
    path.push_back(statement);
    // The conversions of an operand of dot syntax stand around the first use of its opaque value.
    if (auto *opaque = dyn_cast_or_null<OpaqueValueExpr>(statement); opaque && unused.erase(opaque))
      TraverseStmt(opaque->getSourceExpr());
    EvaluationVisitor::TraverseStmt(statement);
    path.pop_back();
    return true;
  }

  bool TraversePseudoObjectExpr(PseudoObjectExpr *expression) override {
    for (Expr *semantic : expression->semantics()) {
      if (auto *opaque = dyn_cast<OpaqueValueExpr>(semantic))
        unused.insert(opaque);
      else
        TraverseStmt(semantic);
    }
    return true;
  }

  bool TraverseInitListExpr(InitListExpr *list) override {
    for (Expr *element : (list->isSemanticForm() ? list : list->getSemanticForm())->inits())
      TraverseStmt(element);
    return true;
  }

  bool TraverseTypeLoc(TypeLoc type, bool withQualifier) override {
    if (!type)
      return true;
    // A qualifier has the range of what it qualifies.
    if (isInstance() && type.getSourceRange() != around)
      found.types[keyOf(type.getSourceRange())].push_back(type.getType());
    if (const Likeness likeness(declared, type.getType().getCanonicalType().getTypePtr());
        isPattern() && type.getType()->isDependentType() &&
        found.likenesses.try_emplace(keyOf(type.getSourceRange()), likeness).second)
      found.alike[likeness].push_back(keyOf(type.getSourceRange()));
    llvm::SaveAndRestore inside(around, type.getSourceRange());
    llvm::SaveAndRestore outside(path, {});
    return EvaluationVisitor::TraverseTypeLoc(type, withQualifier);
  }

  bool VisitCXXConstructExpr(CXXConstructExpr *construction) override {
    if (isInstance() && construction->getParenOrBraceRange().isValid())
      found.constructions[keyOf(construction->getParenOrBraceRange().getEnd())].push_back(construction);
    return true;
  }

  // Its instantiations hang from the primary template, which may be a library's.
  bool VisitClassTemplatePartialSpecializationDecl(ClassTemplatePartialSpecializationDecl *partial) override {
    const ClassTemplateDecl *primary = partial->getSpecializedTemplate();
    for (ClassTemplateSpecializationDecl *instance : primary->specializations())
      if (isChosen(partial, instance) &&
          primary->getASTContext().getSourceManager().isInSystemHeader(primary->getCanonicalDecl()->getLocation()))
        TraverseDecl(instance);
    return true;
  }

  bool VisitVarTemplatePartialSpecializationDecl(VarTemplatePartialSpecializationDecl *partial) override {
    for (VarTemplateSpecializationDecl *instance : partial->getSpecializedTemplate()->specializations())
      isChosen(partial, instance);
    return true;
  }

private:
  bool isInstance() const { return isMadeByClang && !isDependent; }
  bool isPattern() const { return !isMadeByClang && isDependent; }

  template <typename Partial, typename Specialization> bool isChosen(Partial *partial, Specialization *instance) {
    const bool matches = declaresSameEntity(dyn_cast<Partial *>(instance->getSpecializedTemplateOrPartial()), partial);
    if (matches)
      found.arguments[keyOf(partial->getLocation())].push_back(&instance->getTemplateInstantiationArgs());
    return matches;
  }

  bool isWritten(const Expr *expression) const {
    if (isImplicit(expression) || isMade(expression) || isFromFold(expression) || expression->getBeginLoc().isInvalid())
      return false;
    // An implicit `this` or `self` has the range of its member, and a construction that of its cast.
    const auto outer = llvm::find_if_not(llvm::reverse(path), isImplicit);
    return outer == path.rend() || !isa<Expr>(*outer) || isMade(cast<Expr>(*outer)) || isFromFold(*outer) ||
           (*outer)->getSourceRange() != expression->getSourceRange();
  }

  void note(const Expr *expression) {
    Instance instance{expression, {}, nullptr, owner};
    for (const Stmt *outer : llvm::reverse(path)) {
      if (!isImplicit(outer)) {
        instance.consumer = outer;
        break;
      }
      instance.conversions.push_back(cast<Expr>(outer));
    }
    if (isPattern())
      found.patterns.try_emplace(expression, std::move(instance));
    else
      found.expressions[keyOf(expression->getSourceRange())].push_back(std::move(instance));
  }

  Instantiations &found;
  bool isMadeByClang = false, isDependent = false;
  const Decl *owner = nullptr, *declared = nullptr;
  SmallVector<const Stmt *, 0> path;
  SourceRange around;
  llvm::DenseSet<const OpaqueValueExpr *> unused;
};

void Instantiations::collect(Decl *declaration) {
  if (declaration && !isa<ObjCContainerDecl>(declaration))
    Collector(*this).TraverseDecl(declaration);
}

const Instance *Instantiations::asWritten(const Expr *pattern) const {
  const auto found = patterns.find(pattern);
  return found == patterns.end() ? nullptr : &found->second;
}

SmallVector<QualType> Instantiations::of(TypeLoc pattern) const {
  const Key own = keyOf(pattern.getSourceRange());
  // Outside a signature, each place has instances of its own.
  SmallVector<QualType> all(find(types, own));
  if (const auto likeness = likenesses.find(own); all.empty() && likeness != likenesses.end())
    for (Key other : alike.at(likeness->second))
      if (all.empty())
        llvm::append_range(all, find(types, other));
  return all;
}

ArrayRef<const DeclaratorDecl *> Instantiations::of(const DeclaratorDecl *pattern) const {
  const auto *parameter = dyn_cast<ParmVarDecl>(pattern);
  const auto *function = parameter ? dyn_cast<FunctionDecl>(parameter->getDeclContext()) : nullptr;
  if (function && llvm::is_contained(function->parameters(), parameter))
    for (const FunctionDecl *other : function->redecls())
      if (auto instances =
              find(declarations, keyOf(other->getParamDecl(parameter->getFunctionScopeIndex())->getLocation()));
          !instances.empty())
        return instances;
  return find(declarations, keyOf(pattern->getCanonicalDecl()->getLocation()));
}

bool Instantiations::everOwns(const DeclaratorDecl *pattern) const {
  return llvm::any_of(of(pattern), [](const DeclaratorDecl *instance) {
    return isOwner(instance->getASTContext().getBaseElementType(instance->getType()));
  });
}

} // namespace unbracket
