#include "analysis/Variables.h"

#include "frontend/Depth.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

const VarDecl *variableNamedBy(const Expr *expression) {
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(expression); opaque && opaque->getSourceExpr())
    expression = opaque->getSourceExpr();
  const auto *reference = dyn_cast<DeclRefExpr>(expression->IgnoreParens());
  return reference ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr;
}

const Expr *wholeOf(const Expr *place) {
  place = place->IgnoreParens();
  const auto *member = dyn_cast<MemberExpr>(place);
  bool isPart = member && !member->isArrow() && isa<FieldDecl>(member->getMemberDecl()) &&
                !member->getMemberDecl()->getType()->isReferenceType();
  return isPart ? wholeOf(member->getBase()) : place;
}

static void collectConverted(InitListExpr *list, SmallVectorImpl<Expr *> &elements) {
  for (Expr *element : list->inits()) {
    if (auto *update = dyn_cast_or_null<DesignatedInitUpdateExpr>(element)) {
      elements.push_back(update->getBase());
      element = update->getUpdater();
    }
    auto *nested = dyn_cast_or_null<InitListExpr>(element);
    if (nested && !nested->getSyntacticForm())
      collectConverted(nested, elements);
    else if (element && !nested && !isa<ImplicitValueInitExpr, NoInitExpr>(element))
      elements.push_back(element);
  }
}

SmallVector<Expr *> convertedElementsOf(InitListExpr *list) {
  SmallVector<Expr *> elements;
  collectConverted(list->isSemanticForm() ? list : list->getSemanticForm(), elements);
  return elements;
}

bool isFoldable(const VarDecl *variable) {
  return variable->getType().isConstQualified() && variable->getType()->isScalarType() && variable->hasInit() &&
         variable->evaluateValue();
}

const Expr *writtenInitializer(const VarDecl *variable) {
  const Expr *initializer = variable->getInit();
  if (!initializer || isa<ImplicitValueInitExpr>(initializer))
    return nullptr;
  const auto *braces = dyn_cast<InitListExpr>(initializer->IgnoreImplicit());
  if (braces && variable->getType()->isScalarType())
    return braces->getNumInits() == 0 ? nullptr : braces->getInit(0);
  return initializer;
}

bool EvaluationVisitor::TraversePseudoObjectExpr(PseudoObjectExpr *expression) {
  for (Expr *semantic : expression->semantics()) {
    auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
    TraverseStmt(opaque ? opaque->getSourceExpr() : semantic);
  }
  return true;
}

bool EvaluationVisitor::TraverseLambdaExpr(LambdaExpr *lambda) {
  VisitLambdaExpr(lambda);
  for (const LambdaCapture &capture : lambda->explicit_captures())
    if (lambda->isInitCapture(&capture))
      TraverseDecl(capture.getCapturedVar());
  if (FunctionTemplateDecl *generic = lambda->getDependentCallOperator(); generic && ShouldVisitTemplateInstantiations)
    for (FunctionDecl *instance : generic->specializations())
      TraverseDecl(instance);
  return TraverseDecl(lambda->getCallOperator());
}

// A lambda that is converted to a block where it is written stands inside a block that clang made.
bool EvaluationVisitor::TraverseBlockExpr(BlockExpr *block) {
  if (block->getBlockDecl()->isConversionFromLambda())
    return TraverseStmt(block->getBlockDecl()->captures().front().getCopyExpr());
  return DynamicRecursiveASTVisitor::TraverseBlockExpr(block);
}

// The length in the type has been converted, and the one in its location has not.
bool EvaluationVisitor::TraverseVariableArrayTypeLoc(VariableArrayTypeLoc array, bool) {
  return TraverseTypeLoc(array.getElementLoc()) && TraverseStmt(array.getTypePtr()->getSizeExpr());
}

bool EvaluationVisitor::VisitObjCAtCatchStmt(ObjCAtCatchStmt *handler) {
  return TraverseDecl(handler->getCatchParamDecl());
}

namespace {

class UseFinder : public EvaluationVisitor {
public:
  explicit UseFinder(llvm::DenseMap<const VarDecl *, VariableUse> &uses) : uses(uses) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseStmt(Stmt *statement) override {
    if (depth > DeepestNesting && !tooDeep)
      tooDeep = statement;
    llvm::SaveAndRestore deeper(depth, depth + 1);
    llvm::SaveAndRestore trying(isInTry, isInTry || isa_and_nonnull<ObjCAtTryStmt, CXXTryStmt>(statement));
    return !tooDeep && EvaluationVisitor::TraverseStmt(statement);
  }

  const Stmt *tooDeep = nullptr;

  bool VisitImplicitCastExpr(ImplicitCastExpr *cast) override {
    if (cast->getCastKind() == CK_LValueToRValue)
      explained.insert(wholeOf(cast->getSubExpr()));
    return true;
  }

  bool VisitInitListExpr(InitListExpr *list) override {
    for (Expr *element : convertedElementsOf(list))
      if (auto *cast = dyn_cast<ImplicitCastExpr>(element))
        VisitImplicitCastExpr(cast);
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator *operation) override {
    return !operation->isAssignmentOp() || assigns(operation->getLHS());
  }

  bool VisitUnaryOperator(UnaryOperator *operation) override {
    return !operation->isIncrementDecrementOp() || assigns(operation->getSubExpr());
  }

  bool VisitTypeOfExprTypeLoc(TypeOfExprTypeLoc type) override {
    explained.insert(type.getUnderlyingExpr()->IgnoreParens());
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *reference) override {
    if (const auto *variable = dyn_cast<VarDecl>(reference->getDecl())) {
      uses[variable].isMentioned = true;
      // A lambda may change what it refers to whenever it is called.
      uses[variable].isExposed |=
          !explained.contains(reference) || variable->getType()->isReferenceType() ||
          (reference->refersToEnclosingVariableOrCapture() && variable->getASTContext().getLangOpts().CPlusPlus);
    }
    return true;
  }

  bool VisitObjCMessageExpr(ObjCMessageExpr *send) override {
    if (send->isDelegateInitCall() && method)
      uses[method->getSelfDecl()].isAssigned = true;
    return true;
  }

  bool VisitObjCMethodDecl(ObjCMethodDecl *declaration) override {
    method = declaration;
    return true;
  }

  bool VisitBlockDecl(BlockDecl *block) override {
    for (const BlockDecl::Capture &capture : block->captures())
      uses[capture.getVariable()].isCapturedByBlock = true;
    return true;
  }

  // The load of an assigned value comes apart from the expression that names it.
  bool TraversePseudoObjectExpr(PseudoObjectExpr *expression) override {
    for (Expr *semantic : expression->semantics())
      if (auto *opaque = dyn_cast<OpaqueValueExpr>(semantic); opaque && !opaque->getType()->isArrayType())
        explained.insert(opaque->getSourceExpr()->IgnoreParens());
    return EvaluationVisitor::TraversePseudoObjectExpr(expression);
  }

  bool TraverseVarDecl(VarDecl *variable) override {
    bool result = EvaluationVisitor::TraverseVarDecl(variable);
    uses[variable].isInOwnInitializer = uses[variable].isMentioned;
    return result;
  }

  bool VisitObjCForCollectionStmt(ObjCForCollectionStmt *loop) override {
    const auto *element = dyn_cast<Expr>(loop->getElement());
    return !element || assigns(element);
  }

private:
  bool assigns(const Expr *target) {
    if (const VarDecl *variable = variableNamedBy(wholeOf(target))) {
      uses[variable].isAssigned = true;
      uses[variable].isAssignedInTry |= isInTry;
      explained.insert(wholeOf(target));
    }
    return true;
  }

  llvm::DenseMap<const VarDecl *, VariableUse> &uses;
  llvm::DenseSet<const Expr *> explained;
  const ObjCMethodDecl *method = nullptr;
  unsigned depth = 0;
  bool isInTry = false;
};

} // namespace

bool Variables::analyse(Decl *declaration) {
  UseFinder finder(uses);
  finder.TraverseDecl(declaration);
  if (finder.tooDeep)
    reportTooDeep(declaration->getASTContext().getDiagnostics(), finder.tooDeep->getBeginLoc());
  return !finder.tooDeep;
}

bool Variables::isByReference(const VarDecl *variable) const {
  return variable->hasAttr<BlocksAttr>() &&
         (useOf(variable).isCapturedByBlock || variable->getASTContext().getLangOpts().CPlusPlus);
}

bool Variables::isInByReference(const Expr *place) const {
  place = wholeOf(place);
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(place)) {
    const Expr *array = element->getBase()->IgnoreParenImpCasts();
    return array->getType()->isArrayType() && isInByReference(array);
  }
  const VarDecl *variable = variableNamedBy(place);
  return variable && isByReference(variable);
}

} // namespace unbracket
