#include "analysis/Effects.h"

#include "analysis/MadeNodes.h"
#include "analysis/StandardLibrary.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtObjC.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace unbracket {

bool Effects::conflictsWith(Effects other) const {
  return (writesLocal & (other.readsLocal | other.writesLocal)) || (readsLocal & other.writesLocal) ||
         (writesMemory & (other.readsMemory | other.writesMemory)) || (readsMemory & other.writesMemory) ||
         (jumps && !other.isNone()) || (other.jumps && writes());
}

Effects &Effects::operator|=(Effects other) {
  readsLocal |= other.readsLocal;
  writesLocal |= other.writesLocal;
  readsMemory |= other.readsMemory;
  writesMemory |= other.writesMemory;
  isObjectiveC |= other.isObjectiveC;
  jumps |= other.jumps;
  return *this;
}

SmallVector<bool> needsTemporary(ArrayRef<Effects> operands) {
  SmallVector<bool> needs(operands.size());
  Effects later;
  for (size_t index = operands.size(); index-- > 0;) {
    needs[index] = operands[index].conflictsWith(later);
    later |= operands[index];
  }
  return needs;
}

Effects::Places EffectAnalysis::bitOf(const Decl *place) const {
  unsigned number = numbers.try_emplace(place->getCanonicalDecl(), numbers.size()).first->second;
  return Effects::Places(1) << number % std::numeric_limits<Effects::Places>::digits;
}

static Effects ofMemory(Effects::Places places, bool writes) { return {0, 0, places, writes ? places : 0}; }

Effects EffectAnalysis::ofVariable(const VarDecl *variable, bool writes) const {
  VariableUse use = variables.useOf(variable);
  if (variable->hasLocalStorage() && !use.isExposed && !variables.isByReference(variable)) {
    if (!use.isAssigned && !writes)
      return {};
    Effects::Places bit = bitOf(variable);
    bool isSeenAfterThrow = use.isAssignedInTry || variable->hasAttr<CleanupAttr>();
    return {bit, writes ? bit : 0, 0, writes && isSeenAfterThrow ? bit : 0};
  }
  if (!writes && variable->getType().isConstQualified())
    return {};
  bool isApart = variable->getType()->isScalarType() && !variable->hasAttr<AliasAttr>();
  return ofMemory(isApart ? bitOf(variable) : Effects::Anywhere, writes);
}

/// The scalar field or ivar that an lvalue is, if no union lets another overlap it.
static const FieldDecl *soleField(const Expr *place) {
  if (!place->getType()->isScalarType())
    return nullptr;
  if (const auto *ivar = dyn_cast<ObjCIvarRefExpr>(place))
    return ivar->getDecl();
  const FieldDecl *innermost = nullptr;
  for (place = place->IgnoreParenImpCasts(); isa<MemberExpr, ArraySubscriptExpr>(place);
       place = cast<Expr>(*place->child_begin())->IgnoreParenImpCasts()) {
    const auto *member = dyn_cast<MemberExpr>(place);
    const auto *field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
    if (field ? field->getParent()->isUnion() || field->getType()->isReferenceType() : !innermost)
      return nullptr;
    innermost = innermost ? innermost : field;
  }
  return innermost;
}

Effects EffectAnalysis::ofAccess(const Expr *place, bool writes) const {
  if (place->getType().isVolatileQualified() || place->getType()->isAtomicType())
    return Effects::ofCall();
  if (place->getType().getObjCLifetime() == Qualifiers::OCL_Weak)
    return ofMemory(Effects::Anywhere, writes);
  if (isa<CompoundLiteralExpr>(wholeOf(place)))
    return {};
  const FieldDecl *field = soleField(place->IgnoreParens());
  const VarDecl *variable = variableNamedBy(wholeOf(place));
  if (!variable || variable->getType()->isReferenceType())
    return ofMemory(field ? bitOf(field) : Effects::Anywhere, writes);
  Effects effects = ofVariable(variable, writes);
  return field && effects.readsMemory ? ofMemory(bitOf(field), writes) : effects;
}

/// A function that is defined here does no more than its body.
Effects EffectAnalysis::ofCallee(const FunctionDecl *callee) const {
  const auto *method = dyn_cast_or_null<CXXMethodDecl>(callee);
  if (callee && (onlyReads(callee) || (isa<CXXConstructorDecl>(callee) && callee->isTrivial())))
    return ofMemory(Effects::Anywhere, false);
  if (!callee || (method && (method->isVirtual() || method->getParent()->isLambda())) || isStandard(callee) ||
      callee->getReturnType()->isObjCRetainableType())
    return Effects::ofCall();
  unsigned builtin = callee->getBuiltinID();
  // Apple's maths functions leave errno alone.
  if (callee->hasAttr<ConstAttr>() ||
      (builtin && callee->getASTContext().BuiltinInfo.isConstWithoutErrnoAndExceptions(builtin)))
    return {};
  if (callee->hasAttr<PureAttr>())
    return ofMemory(Effects::Anywhere, false);
  const FunctionDecl *definition = callee->getDefinition();
  if (!definition || !definition->getBody() || definition->isWeak() || definition->isTemplated() ||
      llvm::any_of(definition->parameters(),
                   [](const ParmVarDecl *parameter) { return parameter->getType().isDestructedType(); }))
    return Effects::ofCall();
  // While its body is looked at, a call of it may do anything.
  if (auto [entry, isNew] = callees.try_emplace(definition, Effects::ofCall()); !isNew)
    return entry->second;
  Effects body = of(definition->getBody());
  if (const auto *constructor = dyn_cast<CXXConstructorDecl>(definition))
    for (const CXXCtorInitializer *initializer : constructor->inits())
      body |= of(initializer->getInit());
  return callees[definition] = {0, 0, body.readsMemory, body.writesMemory};
}

static bool hasCleanup(const Decl *declaration) {
  const auto *variable = dyn_cast<VarDecl>(declaration);
  return variable && (variable->getType().isDestructedType() || variable->hasAttr<CleanupAttr>());
}

Effects EffectAnalysis::ofOperation(const Stmt *statement) const {
  Effects effects;
  const auto *expression = dyn_cast<Expr>(statement);
  if (const auto *reference = dyn_cast<DeclRefExpr>(statement)) {
    // Copying a block that captures a __block variable moves the variable.
    const VarDecl *variable = variableNamedBy(reference);
    effects.readsMemory = variable && variables.isByReference(variable) ? bitOf(variable) : 0;
    if (variable && reference->isTypeDependent())
      effects |= ofVariable(variable, false);
  } else if (isa<UnaryOperator, BinaryOperator, ArraySubscriptExpr, CXXDependentScopeMemberExpr>(statement) &&
             expression->isTypeDependent()) {
    effects = Effects::ofAnything(); // it may turn out to be a call or a send
  } else if (const auto *load = dyn_cast<CastExpr>(statement)) {
    if (load->getCastKind() == CK_LValueToRValue)
      effects = ofAccess(load->getSubExpr(), false);
  } else if (const auto *binary = dyn_cast<BinaryOperator>(statement)) {
    if (binary->isAssignmentOp())
      effects = ofAccess(binary->getLHS(), true);
    // Storing into an owning variable may free what it held.
    if (binary->isAssignmentOp() && binary->getLHS()->getType().isDestructedType())
      effects |= Effects::ofCall();
  } else if (const auto *unary = dyn_cast<UnaryOperator>(statement)) {
    if (unary->isIncrementDecrementOp())
      effects = ofAccess(unary->getSubExpr(), true);
  } else if (const auto *call = dyn_cast<CallExpr>(statement)) {
    effects = call->isTypeDependent() ? Effects::ofCall() : ofCallee(call->getDirectCallee());
    effects.isObjectiveC = call->getCallee()->getType()->isBlockPointerType();
  } else if (isa<ObjCMessageExpr, PseudoObjectExpr, ObjCBoxedExpr, ObjCArrayLiteral, ObjCDictionaryLiteral>(
                 statement)) {
    effects = Effects::ofCall();
    effects.isObjectiveC = true;
    // The method's self is not at hand here, so any local stands for it.
    if (const auto *send = dyn_cast<ObjCMessageExpr>(statement); send && send->isDelegateInitCall())
      effects.writesLocal = Effects::Anywhere;
    else if (send && send->getSuperLoc().isValid())
      effects.readsLocal = Effects::Anywhere;
  } else if (const auto *block = dyn_cast<BlockExpr>(statement)) {
    if (block->getBlockDecl()->isConversionFromLambda())
      return of(block->getBlockDecl()->captures().front().getCopyExpr());

    for (const BlockDecl::Capture &capture : block->getBlockDecl()->captures())
      effects |= capture.isByRef() || capture.getVariable()->getType().getObjCLifetime() == Qualifiers::OCL_Weak
                     ? Effects::ofCall()
                     : ofVariable(capture.getVariable(), false);
  } else if (const auto *construction = dyn_cast<CXXConstructExpr>(statement)) {
    effects = ofCallee(construction->getConstructor());
  } else if (const auto *argument = dyn_cast<CXXDefaultArgExpr>(statement)) {
    effects = of(argument->getExpr());
  } else if (const auto *initializer = dyn_cast<CXXDefaultInitExpr>(statement)) {
    effects = of(initializer->getExpr());
  } else if (const auto *temporary = dyn_cast<CXXBindTemporaryExpr>(statement)) {
    if (!isStandard(temporary->getTemporary()->getDestructor()))
      effects = Effects::ofCall();
  } else if (const auto *lambda = dyn_cast<LambdaExpr>(statement)) {
    for (const Expr *initializer : lambda->capture_inits())
      effects |= of(initializer);
    if (lambda->capture_size() == 0 && lambda->getCaptureDefault() == LCD_ByCopy)
      effects = Effects::ofAnyRead(); // in a template, its captures are not known yet
  } else if (const auto *declarations = dyn_cast<DeclStmt>(statement)) {
    if (llvm::any_of(declarations->decls(), hasCleanup))
      effects = Effects::ofCall();
  } else if (isa<CXXUnresolvedConstructExpr, CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, CXXInheritedCtorInitExpr,
                 CoroutineSuspendExpr, AtomicExpr, VAArgExpr, ObjCIndirectCopyRestoreExpr, AsmStmt, ObjCAtThrowStmt,
                 ObjCAtSynchronizedStmt, ObjCAutoreleasePoolStmt, ObjCForCollectionStmt>(statement)) {
    effects = Effects::ofCall();
  } else if (!expression) {
    effects.jumps = isa<ReturnStmt, GotoStmt, IndirectGotoStmt, BreakStmt, ContinueStmt>(statement);
  }
  return effects;
}

Effects EffectAnalysis::of(const Stmt *statement) const {
  if (!statement)
    return {};
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(statement))
    return isSubstituted(opaque) ? of(opaque->getSourceExpr()) : Effects();
  if (const auto *size = dyn_cast<UnaryExprOrTypeTraitExpr>(statement))
    return size->getTypeOfArgument()->isVariablyModifiedType() ? Effects::ofAnything() : Effects();
  if (auto found = known.find(statement); found != known.end())
    return found->second;

  Effects effects = ofOperation(statement);
  if (const auto *dot = dyn_cast<PseudoObjectExpr>(statement)) {
    for (const Expr *semantic : dot->semantics())
      effects |= of(isa<OpaqueValueExpr>(semantic) ? cast<OpaqueValueExpr>(semantic)->getSourceExpr() : semantic);
  } else if (!isa<LambdaExpr>(statement)) {
    for (const Stmt *child : statement->children())
      effects |= of(child);
  }
  return known[statement] = effects;
}

bool EffectAnalysis::haveVisibleOrder(ArrayRef<const Expr *> operands) const {
  return operands.size() > 1 &&
         llvm::is_contained(
             needsTemporary(llvm::map_to_vector(operands, [&](const Expr *operand) { return of(operand); })), true);
}

bool EffectAnalysis::isRepeatable(const Expr *expression) const {
  for (expression = expression->IgnoreParens(); const auto *cast = dyn_cast<CastExpr>(expression);
       expression = cast->getSubExpr()->IgnoreParens())
    if (!llvm::is_contained({CK_LValueToRValue, CK_BitCast, CK_NoOp, CK_IntegralCast}, cast->getCastKind()))
      return false;
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(expression))
    return isKept(opaque) || isRepeatable(opaque->getSourceExpr());
  if (const auto *ivar = dyn_cast<ObjCIvarRefExpr>(expression); ivar && !isRepeatable(ivar->getBase()))
    return false;
  QualType type = expression->getType();
  return isa<DeclRefExpr, ObjCIvarRefExpr, IntegerLiteral, FloatingLiteral>(expression) &&
         !type.isVolatileQualified() && type.getObjCLifetime() != Qualifiers::OCL_Weak &&
         !(type->isRecordType() && type.isDestructedType());
}

/// What was learned of the nodes around opaque values left those out.
void EffectAnalysis::forgetMade(const Expr *node) {
  if (isa<OpaqueValueExpr>(node) || !isMade(node))
    return;
  known.erase(node);
  for (const Stmt *child : node->children())
    forgetMade(cast<Expr>(child));
}

// Clang evaluates a unique opaque value where it is used, and any other in its turn, ahead of the sends. So a plain
// assignment runs its right side first, and a compound one runs the getter between its operands and the setter.
// But where ARC retains the result of an assignment, it evaluates every one in its turn.
void EffectAnalysis::planOpaqueValues(const PseudoObjectExpr *expression, bool isDiscarded, bool isRetained) {
  const auto *assignment = dyn_cast<BinaryOperator>(expression->getSyntacticForm());
  bool isInTurn = assignment && isRetained;
  bool isPlain = assignment && !assignment->isCompoundAssignmentOp() && !isInTurn;
  auto uses = opaqueUses(expression, !isDiscarded);
  Effects all = of(expression), ofTarget;
  for (const Expr *semantic : expression->semantics()) {
    const auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
    const Expr *source = opaque ? opaque->getSourceExpr() : semantic;
    forgetMade(source);
    if (!opaque)
      continue;
    if (llvm::count(uses, opaque) > 1)
      usedTwice.insert(opaque);
    bool isTarget = isPlain && !isMade(source) && opaque != assignment->getRHS() && source != assignment->getRHS();
    if (isTarget)
      ofTarget |= of(source);
    bool needsVariable = isUsedTwice(opaque) ? isMade(source) || of(source).conflictsWith(all) || !isRepeatable(source)
                         : (opaque->isUnique() && !isInTurn) || isTarget ? false
                         : isPlain ? of(source).conflictsWith(ofTarget)
                                   : !isMade(source) && of(source).conflictsWith(all);
    // An lvalue is loaded, once, further on.
    (needsVariable && !opaque->isGLValue() ? kept : substituted).insert(opaque);
    if (needsVariable && opaque->isGLValue() && !isUsedTwice(opaque) && !isMade(source))
      locatedFirst.insert(opaque);
  }
}

} // namespace unbracket
