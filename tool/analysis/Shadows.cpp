#include "analysis/Shadows.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

static bool hasUnnamedTag(QualType type) {
  while (!type->getAs<TypedefType>() && (type->isPointerType() || type->isArrayType()))
    type = type->isPointerType() ? type->getPointeeType() : type->getAsArrayTypeUnsafe()->getElementType();
  const TagDecl *tag = type->getAsTagDecl();
  return tag && !tag->getIdentifier() && !type->getAs<TypedefType>();
}

/// Whether some type has no spelling but through the declaration. Any other hidden typedef is spelled out.
static bool isNeededToNameType(const NamedDecl *declaration) {
  if (const auto *alias = dyn_cast<TypedefNameDecl>(declaration))
    return hasUnnamedTag(alias->getUnderlyingType()) || alias->getUnderlyingType()->isVariablyModifiedType() ||
           alias->hasAttr<AlignedAttr>();
  const auto *variable = dyn_cast<VarDecl>(declaration);
  return variable ? hasUnnamedTag(variable->getType()) : isa<TagDecl>(declaration);
}

namespace {

class ShadowFinder : public EvaluationVisitor {
public:
  ShadowFinder(const Regions &regions, const ASTContext &context)
      : regions(regions), context(context), movesBodies(!context.getLangOpts().CPlusPlus) {}

  bool TraverseDecl(Decl *declaration) override {
    if (!declaration || !visited.insert(declaration).second)
      return true;
    if (auto *named = dyn_cast<NamedDecl>(declaration); named && !scopes.empty())
      declare(named);
    if (auto *named = dyn_cast<NamedDecl>(declaration); named && !movesBodies && hidesGlobalType(named))
      found.hidingNames.insert(named->getIdentifier());
    if (!isa<FunctionDecl, ObjCMethodDecl, BlockDecl>(declaration))
      return EvaluationVisitor::TraverseDecl(declaration);
    return inScope(regions.openedBy(declaration), declaration->getBody(), [&] {
      if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration); method && (self = method->getSelfDecl()))
        declare(self);
      EvaluationVisitor::TraverseDecl(declaration);
    });
  }

  bool TraverseStmt(Stmt *statement) override {
    if (!isa_and_nonnull<CompoundStmt, ForStmt, CXXForRangeStmt, IfStmt, SwitchStmt, WhileStmt, ObjCForCollectionStmt,
                         ObjCAtCatchStmt, CXXCatchStmt>(statement) ||
        (!scopes.empty() && statement == scopes.back().body))
      return EvaluationVisitor::TraverseStmt(statement);
    // The variable of a for-in loop or a handler is declared inside the body's braces.
    const auto *loop = dyn_cast<ObjCForCollectionStmt>(statement);
    const auto *handler = dyn_cast<ObjCAtCatchStmt>(statement);
    const Stmt *body = loop ? loop->getBody() : handler ? handler->getCatchBody() : nullptr;
    return inScope(handler ? nullptr : regions.openedBy(statement), body,
                   [&] { EvaluationVisitor::TraverseStmt(statement); });
  }

  // The frame that a @try and its handlers share is filled before either.
  bool VisitObjCAtTryStmt(ObjCAtTryStmt *attempt) override {
    if (const Region *both = attempt->getNumCatchStmts() ? regions.openedBy(attempt->getCatchStmt(0)) : nullptr)
      for (const VarDecl *variable : both->captures)
        use(variable);
    return true;
  }

  bool VisitTagTypeLoc(TagTypeLoc type) override { return !type.isDefinition() || TraverseDecl(type.getDecl()); }

  bool VisitDeclRefExpr(DeclRefExpr *reference) override {
    const ValueDecl *declaration = reference->getDecl();
    if (isa<ImplicitParamDecl>(declaration) || (regions.isHoisted(declaration) && declaration->isLocalExternDecl()))
      use(declaration);
    return true;
  }

  bool VisitObjCMessageExpr(ObjCMessageExpr *send) override {
    if (send->getSuperLoc().isValid() && self)
      use(self);
    return true;
  }

  Shadows found;

private:
  using Key = llvm::PointerIntPair<const IdentifierInfo *, 1, bool>;
  struct Binding {
    const NamedDecl *declaration;
    size_t depth;
  };
  struct Scope {
    const Stmt *body; ///< Braces that open no scope of their own.
    SmallVector<Key> names;
  };

  /// In C++, as a member of a class or a namespace may, or a template's parameter.
  bool hidesGlobalType(const NamedDecl *declaration) const {
    const DeclContext *file = context.getTranslationUnitDecl();
    return declaration->getIdentifier() && !isa<ParmVarDecl>(declaration) &&
           (declaration->isTemplateParameter() || declaration->getDeclContext()->getRedeclContext() != file) &&
           llvm::any_of(file->lookup(declaration->getDeclName()), llvm::IsaPred<TypeDecl, ObjCInterfaceDecl>);
  }

  Key keyOf(const NamedDecl *declaration) const {
    return {declaration->getIdentifier(), isa<TagDecl>(declaration) && movesBodies};
  }

  /// `region` is the one whose function starts here, if any.
  bool inScope(const Region *region, const Stmt *body, llvm::function_ref<void()> walk) {
    ArrayRef<const VarDecl *> captures = region ? region->captures.getArrayRef() : ArrayRef<const VarDecl *>();
    for (const VarDecl *variable : captures)
      use(variable);
    scopes.push_back({body, {}});
    for (const VarDecl *variable : captures)
      if (movesBodies && regions.reach(variable, region) != Reach::ThroughBlock)
        bind(variable);
    walk();
    for (Key key : scopes.pop_back_val().names)
      bindings[key].pop_back();
    return true;
  }

  void bind(const NamedDecl *declaration) {
    bindings[keyOf(declaration)].push_back({declaration, scopes.size()});
    scopes.back().names.push_back(keyOf(declaration));
  }

  /// The name of something with linkage is its symbol, so the other gives way.
  void separate(const NamedDecl *inner, const NamedDecl *outer) {
    const NamedDecl *loser = inner->hasLinkage() && !isa<TypeDecl>(inner) ? outer : inner;
    if (loser->getParentFunctionOrMethod() && !isa<ImplicitParamDecl>(loser) && (movesBodies || isa<VarDecl>(loser)))
      found.renamed.insert(loser);
  }

  void declare(const NamedDecl *declaration) {
    if (!declaration->getIdentifier() || isa<FieldDecl, IndirectFieldDecl, LabelDecl, CXXMethodDecl>(declaration))
      return;
    found.localNames.insert(declaration->getIdentifier());
    if (regions.isHoisted(declaration))
      return;
    if (scopes.front().body && !keyOf(declaration).getInt())
      found.hidingNames.insert(declaration->getIdentifier());
    Key key = keyOf(declaration);
    ArrayRef<Binding> outer = bindings[key];
    if (!outer.empty() && !declaresSameEntity(outer.back().declaration, declaration) &&
        (isNeededToNameType(outer.back().declaration) ||
         (outer.back().depth == scopes.size() && isa<VarDecl>(outer.back().declaration) && movesBodies)))
      separate(declaration, outer.back().declaration);
    for (const NamedDecl *global : context.getTranslationUnitDecl()->lookup(declaration->getDeclName()))
      if (movesBodies && keyOf(global) == key && !declaresSameEntity(global, declaration) && isNeededToNameType(global))
        separate(declaration, global);
    bind(declaration);
  }

  void use(const NamedDecl *declaration) {
    for (const Binding &binding : llvm::reverse(bindings[keyOf(declaration)])) {
      if (declaresSameEntity(binding.declaration, declaration))
        return;
      separate(binding.declaration, declaration);
    }
  }

  const Regions &regions;
  const ASTContext &context;
  bool movesBodies; ///< C has no lambdas, and its tags have names of their own.
  const VarDecl *self = nullptr;
  SmallVector<Scope> scopes;
  llvm::DenseMap<Key, SmallVector<Binding, 1>> bindings;
  llvm::DenseSet<const Decl *> visited;
};

} // namespace

Shadows findShadows(Decl *declaration, const Regions &regions) {
  ShadowFinder finder(regions, declaration->getASTContext());
  finder.TraverseDecl(declaration);
  return std::move(finder.found);
}

} // namespace unbracket
