#include "analysis/Operands.h"

#include "analysis/Transfers.h"

#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace unbracket {

/// The portable send keeps this many arguments in order itself.
constexpr unsigned ArgumentsKeptBySend = 14;

static void collectElements(const Expr *element, const llvm::DenseSet<const Expr *> &ownedAround,
                            llvm::SmallPtrSetImpl<const Expr *> &seen, SmallVectorImpl<OperandUse> &elements) {
  if (const auto *update = dyn_cast_or_null<DesignatedInitUpdateExpr>(element)) {
    collectElements(update->getBase(), ownedAround, seen, elements);
    element = update->getUpdater();
  }
  if (!element || isa<ImplicitValueInitExpr, NoInitExpr>(element) || !seen.insert(element).second)
    return;
  const auto *list = dyn_cast<InitListExpr>(element);
  if (!list) {
    bool isRetained = ownedAround.contains(element) && !isOwningValue(element);
    return elements.push_back({element, isRetained ? Use::Retained : Use::Value});
  }
  llvm::DenseSet<const Expr *> owned;
  if (list->getType().isDestructedType())
    for (OwnedElement each : ownedElementsOf(list))
      owned.insert(each.value);
  for (const Expr *inner : (list->isSemanticForm() ? list : list->getSemanticForm())->inits())
    collectElements(inner, owned, seen, elements);
}

SmallVector<OperandUse> elementsOf(const InitListExpr *list) {
  SmallVector<OperandUse> elements;
  llvm::SmallPtrSet<const Expr *, 8> seen;
  collectElements(list, {}, seen, elements);
  return elements;
}

const Expr *writtenArgument(const Expr *argument) {
  const auto *wrapper = dyn_cast<CompoundLiteralExpr>(argument->IgnoreImpCasts());
  return wrapper && wrapper->getLParenLoc().isInvalid() ? cast<InitListExpr>(wrapper->getInitializer())->getInit(0)
                                                        : argument;
}

static void addArgument(const Expr *argument, Effects precedes, const EffectAnalysis &effects, Operation &operation) {
  argument = writtenArgument(argument);
  const auto *load = dyn_cast<ImplicitCastExpr>(argument);
  if (load && load->getCastKind() == CK_LValueToRValue && load->getType()->isRecordType() && !isOwningValue(load)) {
    operation.lateLoads |= effects.ofOperation(load);
    argument = load->getSubExpr();
  }
  operation.operands.push_back({argument, Use::Value, precedes});
}

// An argument may use self, which an init takes last. With a nil receiver the call is left out, but not what its
// operands do.
Effects effectsAfterArgument(const ObjCMessageExpr *send, unsigned index, bool testsNil) {
  if (send->isDelegateInitCall())
    return Effects::ofAnything();
  return testsNil || index >= ArgumentsKeptBySend ? Effects::ofAnyRead() : Effects();
}

static Operation operationOfSend(const ObjCMessageExpr *send, bool testsNil, const EffectAnalysis &effects) {
  Operation operation;
  if (const Expr *receiver = send->getInstanceReceiver(); receiver && !send->isDelegateInitCall())
    operation.operands.push_back(
        {receiver, receiverUseOf(send) == ReceiverUse::Borrowed ? Use::Value : Use::Retained, {}, testsNil});
  for (auto [index, argument] : llvm::enumerate(send->arguments())) {
    addArgument(argument, effectsAfterArgument(send, index, testsNil), effects, operation);
    operation.operands.back().isRepeated = testsNil && isGivenAway(argument);
  }
  return operation;
}

Operation operationOf(const Expr *node, bool isDiscarded, const Variables &variables, const EffectAnalysis &effects,
                      const ASTContext &context) {
  if (const auto *send = dyn_cast<ObjCMessageExpr>(node))
    return operationOfSend(send, testsForNil(send, isDiscarded, context), effects);

  Operation operation;
  const auto *binary = dyn_cast<BinaryOperator>(node);
  if (const auto *call = dyn_cast<CallExpr>(node)) {
    operation.operands.push_back(
        {call->getCallee(), Use::Value, {}, call->getCallee()->getType()->isBlockPointerType()});
    for (const Expr *argument : call->arguments())
      addArgument(argument, {}, effects, operation);
  } else if (binary && binary->isAssignmentOp()) {
    operation.operands = {{binary->getRHS(), storesOwned(binary) ? Use::Retained : Use::Value}, {binary->getLHS()}};
    if (binary->isCompoundAssignmentOp())
      operation.lateLoads = effects.ofOperation(binary).withoutWrites();
    if (binary->getType().getAtomicUnqualifiedType()->isRecordType() && !variables.isInByReference(binary->getLHS()))
      std::swap(operation.operands[0], operation.operands[1]);
  } else if (const auto *list = dyn_cast<InitListExpr>(node)) {
    operation.operands = elementsOf(list);
  } else {
    for (const Stmt *child : node->children())
      if (const auto *operand = dyn_cast_or_null<Expr>(child))
        operation.operands.push_back({operand});
  }
  return operation;
}

} // namespace unbracket
