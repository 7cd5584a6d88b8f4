#include "model/Effects.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

bool Effects::conflictsWith(Effects other) const {
  return (writesLocal && (other.readsLocal || other.writesLocal)) || (readsLocal && other.writesLocal) ||
         (writesMemory && (other.readsMemory || other.writesMemory)) || (readsMemory && other.writesMemory);
}

Effects &Effects::operator|=(Effects other) {
  readsLocal |= other.readsLocal;
  writesLocal |= other.writesLocal;
  readsMemory |= other.readsMemory;
  writesMemory |= other.writesMemory;
  isObjectiveC |= other.isObjectiveC;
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

Effects EffectAnalysis::ofVariable(const VarDecl *variable, bool writes) const {
  VariableUse use = variables.useOf(variable);
  if (variable->hasLocalStorage() && !use.isExposed && !variables.isByReference(variable))
    return {use.isAssigned, writes, false, false};
  return {false, false, writes || !variable->getType().isConstQualified(), writes};
}

Effects EffectAnalysis::ofAccess(const Expr *place, bool writes) const {
  if (place->getType().isVolatileQualified() || place->getType()->isAtomicType())
    return Effects::ofCall();
  const VarDecl *variable = variableNamedBy(place);
  if (variable && variable->getType().getObjCLifetime() != Qualifiers::OCL_Weak)
    return ofVariable(variable, writes);
  return {false, false, true, writes};
}

Effects EffectAnalysis::compute(const Stmt *statement) {
  Effects effects;
  if (isa<OpaqueValueExpr>(statement))
    return effects;
  if (const auto *size = dyn_cast<UnaryExprOrTypeTraitExpr>(statement))
    return size->getTypeOfArgument()->isVariablyModifiedType() ? Effects{true, true, true, true} : effects;
  if (const auto *block = dyn_cast<BlockExpr>(statement)) {
    for (const BlockDecl::Capture &capture : block->getBlockDecl()->captures())
      effects |= capture.isByRef() ? Effects::ofCall() : ofVariable(capture.getVariable(), false);
    return effects;
  }
  // Copying a block that captures a __block variable moves the variable.
  if (const auto *reference = dyn_cast<DeclRefExpr>(statement)) {
    const VarDecl *variable = variableNamedBy(reference);
    effects.readsMemory = variable && variables.isByReference(variable);
    return effects;
  }
  if (const auto *pseudo = dyn_cast<PseudoObjectExpr>(statement)) {
    for (const Expr *semantic : pseudo->semantics())
      if (const auto *opaque = dyn_cast<OpaqueValueExpr>(semantic))
        effects |= of(opaque->getSourceExpr());
    effects.isObjectiveC = true;
    return effects |= Effects::ofCall();
  }

  const auto *construction = dyn_cast<CXXConstructExpr>(statement);
  const auto *expression = dyn_cast<Expr>(statement);
  if (construction && construction->getConstructor()->isTrivial())
    effects.readsMemory = true;
  else if (expression && expression->isTypeDependent() && isa<DeclRefExpr>(expression))
    effects = ofAccess(expression, false);
  else if (isa<LambdaExpr>(statement))
    return {true, false, true, false};
  else if (isa<CXXConstructExpr, CXXUnresolvedConstructExpr, CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, CXXDefaultArgExpr,
               CoroutineSuspendExpr, CallExpr, ObjCMessageExpr, ObjCBoxedExpr, ObjCArrayLiteral, ObjCDictionaryLiteral,
               AtomicExpr, VAArgExpr, ObjCIndirectCopyRestoreExpr, StmtExpr>(statement))
    effects = Effects::ofCall();
  else if (const auto *load = dyn_cast<CastExpr>(statement); load && load->getCastKind() == CK_LValueToRValue)
    effects = ofAccess(load->getSubExpr(), false);
  else if (const auto *binary = dyn_cast<BinaryOperator>(statement); binary && binary->isAssignmentOp())
    effects = ofAccess(binary->getLHS(), true);
  else if (const auto *unary = dyn_cast<UnaryOperator>(statement); unary && unary->isIncrementDecrementOp())
    effects = ofAccess(unary->getSubExpr(), true);

  if (const auto *send = dyn_cast<ObjCMessageExpr>(statement)) {
    effects.readsLocal |= send->getSuperLoc().isValid();
    effects.writesLocal |= send->isDelegateInitCall();
    effects.isObjectiveC = true;
  }
  if (const auto *call = dyn_cast<CallExpr>(statement))
    effects.isObjectiveC = call->getCallee()->getType()->isBlockPointerType();
  // Storing into an owning variable may free what it held.
  if (const auto *binary = dyn_cast<BinaryOperator>(statement))
    if (binary->isAssignmentOp() && binary->getLHS()->getType().isDestructedType())
      effects |= Effects::ofCall();
  for (const Stmt *child : statement->children())
    effects |= of(child);
  return effects;
}

Effects EffectAnalysis::of(const Stmt *statement) {
  if (!statement)
    return {};
  if (auto found = known.find(statement); found != known.end())
    return found->second;
  Effects effects = compute(statement);
  return known[statement] = effects;
}

void EffectAnalysis::substitute(const OpaqueValueExpr *opaque) {
  Effects effects = of(opaque->getSourceExpr());
  known[opaque] = effects;
}

} // namespace unbracket
