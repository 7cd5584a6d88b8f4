#include "lower/DotSyntax.h"

#include "lower/Ownership.h"
#include "lower/Sequence.h"
#include "lower/cxx/Values.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

static const Expr *definitionOf(const Expr *semantic) {
  const auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
  return opaque ? opaque->getSourceExpr() : semantic;
}

/// Whether clang made the node to join the operands up. An operand holds no opaque value but its own.
static bool isMade(const Expr *node) {
  if (isa<OpaqueValueExpr>(node))
    return true;
  if (const auto *send = dyn_cast<ObjCMessageExpr>(node))
    return send->isImplicit();
  if (const auto *cast = dyn_cast<ImplicitCastExpr>(node))
    return isMade(cast->getSubExpr());
  if (const auto *parentheses = dyn_cast<ParenExpr>(node))
    return isMade(parentheses->getSubExpr());
  if (const Expr *operand = cxx::implicitOperandOf(node))
    return isMade(operand);
  if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(node))
    return isMade(operation->getArg(0));
  const auto *binary = dyn_cast<BinaryOperator>(node);
  return binary && isMade(binary->getLHS());
}

static SmallVector<const Expr *> partsOf(const Expr *made) {
  if (const Expr *operand = cxx::implicitOperandOf(made))
    return {operand};
  if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(made))
    return SmallVector<const Expr *>(operation->arguments());
  return llvm::map_to_vector(made->children(), [](const Stmt *child) { return cast<Expr>(child); });
}

static void collectOperands(Expr *node, bool isIncrement, SmallVectorImpl<Expr *> &operands) {
  if (!isMade(node)) {
    if (!isIncrement || !isa<IntegerLiteral>(node->IgnoreImpCasts()))
      operands.push_back(node);
    return;
  }
  for (const Expr *part : partsOf(node))
    collectOperands(const_cast<Expr *>(part), isIncrement, operands);
}

SmallVector<Expr *> writtenOperands(PseudoObjectExpr *expression) {
  SmallVector<Expr *> operands;
  for (Expr *semantic : expression->semantics()) {
    auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
    Expr *definition = opaque ? opaque->getSourceExpr() : semantic;
    bool isIncrement = isa<UnaryOperator>(expression->getSyntacticForm()) && isMade(definition);
    collectOperands(definition, isIncrement, operands);
  }
  return operands;
}

static void collectUses(const Expr *node, SmallVectorImpl<const OpaqueValueExpr *> &uses) {
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(node))
    uses.push_back(opaque);
  else if (isMade(node))
    for (const Expr *part : partsOf(node))
      collectUses(part, uses);
}

Text lowerDotSyntax(Unit &unit, const PseudoObjectExpr *expression, bool isRetained) {
  const Expr *result = unit.discarded.contains(expression) ? nullptr : expression->getResultExpr();
  const Expr *last = expression->getSemanticExpr(expression->getNumSemanticExprs() - 1);
  SmallVector<const OpaqueValueExpr *> uses;
  for (const Expr *semantic : expression->semantics())
    collectUses(definitionOf(semantic), uses);
  if (const auto *opaque = dyn_cast_or_null<OpaqueValueExpr>(result))
    uses.push_back(opaque);

  // A getter's or a setter's send keeps its operands in the order in which they were written. A subscript's setter
  // takes the key last, and a compound assignment runs the getter between them.
  const auto *assignment = dyn_cast<BinaryOperator>(expression->getSyntacticForm());
  bool isReordered = assignment && (assignment->isCompoundAssignmentOp() ||
                                    isa<ObjCSubscriptRefExpr>(assignment->getLHS()->IgnoreParens()));
  Effects all = unit.effects.of(expression);
  SmallVector<const OpaqueValueExpr *> kept;
  for (const Expr *semantic : llvm::reverse(expression->semantics())) {
    const auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
    if (!opaque || opaque->isGLValue()) // which is loaded, once, further on
      continue;
    const Expr *definition = opaque->getSourceExpr();
    Operand operand = Operand::of(unit, definition, definition->getType());
    bool isWritten = !isMade(definition);
    bool canMove = isWritten && !operand.effects.conflictsWith(all);
    bool isUsedOnce = llvm::count(uses, opaque) <= 1;
    if (isUsedOnce ? isWritten && !canMove && (isReordered || !kept.empty()) : !(canMove && operand.isRepeatable))
      kept.push_back(opaque);
  }

  Sequence sequence(unit);
  if (!kept.empty() || (result && result != last))
    sequence.open();
  unsigned count = 0;
  for (const Expr *semantic : expression->semantics()) {
    const auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
    if (!opaque)
      continue;
    const Expr *definition = opaque->getSourceExpr();
    Writer write = [&unit, definition] { return unit.value(definition); };
    if (llvm::is_contained(kept, opaque)) {
      bool isBase = semantic == expression->getSemanticExpr(0) && definition->getType()->isObjCObjectPointerType();
      std::string name = isBase ? "object" : count++ ? "value" + std::to_string(count) : "value";
      write = [variable = sequence.keep(opaque->getType(), name, write)] { return variable; };
    } else {
      unit.effects.substitute(opaque);
    }
    unit.opaqueValues[opaque] = std::move(write);
  }

  // A lambda's result must not lean on the temporaries inside it.
  auto end = [&](const Expr *value) {
    bool needsOwner = unit.isCxx() && unit.usesArc() && !sequence.isEmpty() && !isRetained &&
                      value->getType()->isObjCRetainableType() &&
                      !value->getType()->isObjCARCImplicitlyUnretainedType();
    Text written = isRetained ? retained(unit, value) : unit.value(value);
    return needsOwner ? unit.text.format("$0.get()", sequence.finish(unit.text.format("ub::own($0)", written)))
                      : sequence.finish(written);
  };
  if (result == last)
    return end(last);
  unit.discarded.insert(last);
  if (!result)
    return sequence.finish(unit.value(last));
  sequence.add(unit.text.format("$0;", unit.value(last)));
  return end(result);
}

} // namespace unbracket
