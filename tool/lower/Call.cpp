#include "lower/Call.h"

#include "lower/Expression.h"
#include "lower/cxx/Values.h"
#include "model/Lifetime.h"

#include "clang/AST/ExprObjC.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace unbracket {

bool isGivenAway(const Expr *argument) {
  const auto *cast = dyn_cast<ImplicitCastExpr>(argument);
  return isOwningValue(argument) || (cast && cast->getCastKind() == CK_ARCProduceObject);
}

Operand argumentOperand(Unit &unit, const Expr *argument, QualType type, unsigned index) {
  // Clang wraps the argument for a transparent union, as the C compiler will again.
  if (const auto *wrapper = dyn_cast<CompoundLiteralExpr>(argument->IgnoreImpCasts());
      wrapper && wrapper->getLParenLoc().isInvalid()) {
    argument = cast<InitListExpr>(wrapper->getInitializer())->getInit(0);
    type = argument->getType();
  }
  Operand operand = Operand::of(unit, argument, type);
  operand.effects.writesMemory |= isGivenAway(argument);
  const auto *writeback = dyn_cast<ObjCIndirectCopyRestoreExpr>(argument);
  if (!writeback || unit.isCxx())
    return operand;
  operand.prepare = [&unit, writeback, index](Sequence &sequence) {
    const Expr *address = writeback->getSubExpr();
    StringRef name = unit.names.local("out" + Twine(index + 1));
    Lifetime lifetime = lifetimeOf(address->getType()->getPointeeType());
    sequence.add(unit.text.format("UB_WRITE_BACK_$0($1, $2);", lifetime == Lifetime::Weak ? "WEAK" : "STRONG", name,
                                  unit.value(address)));
    if (!writeback->shouldCopy())
      sequence.add(unit.text.format("$0.ub_value = 0;", name));
    return unit.text.format("UB_OUT($0)", name);
  };
  return operand;
}

static std::string blockFunctionType(Unit &unit, const CallExpr *call) {
  const auto *type = call->getCallee()->getType()->getPointeeType()->castAs<FunctionType>();
  const auto *prototype = dyn_cast<FunctionProtoType>(type);
  SmallVector<std::string> parameters{"ub_block"};
  for (unsigned index = 0; index < (prototype ? prototype->getNumParams() : call->getNumArgs()); ++index)
    parameters.push_back(
        unit.types.declareParameter(prototype ? prototype->getParamType(index) : call->getArg(index)->getType()));
  if (prototype && prototype->isVariadic())
    parameters.push_back("...");
  return TypePrinter::withoutCommas(
      unit.types.declareValue(type->getReturnType(), "(*)(" + llvm::join(parameters, ", ") + ")"));
}

static Text lowerCall(Unit &unit, const CallExpr *call) {
  const Expr *callee = call->getCallee();
  bool isBlock = callee->getType()->isBlockPointerType();
  SmallVector<Operand> operands{Operand::of(unit, callee, callee->getType())};
  for (auto [index, argument] : llvm::enumerate(call->arguments()))
    operands.push_back(argumentOperand(unit, argument,
                                       argument->isPRValue() ? argument->getType()
                                       : argument->isLValue()
                                           ? unit.context.getLValueReferenceType(argument->getType())
                                           : unit.context.getRValueReferenceType(argument->getType()),
                                       index));
  if (!isBlock)
    operands[0].write = [&unit, callee] { return unit.primary(callee); };
  Sequence sequence(unit);
  SmallVector<Text> texts = evaluateInOrder(sequence, operands, "callee", isBlock, false);

  SmallVector<Text> arguments{isBlock ? texts[0] : nullptr};
  for (unsigned index = 0; index < call->getNumArgs(); ++index) {
    if (isBlock || index > 0) {
      arguments.push_back(unit.text.code(","));
      unit.renderer.appendSeparator(unit.tokens.find(call->getArg(index)->getBeginLoc()), arguments);
    }
    arguments.push_back(texts[index + 1]);
  }
  Text function = isBlock ? unit.text.format(unit.isCxx() ? "UB_INVOKE($0, (ub_id)($1))" : "UB_INVOKE($0, $1)",
                                             blockFunctionType(unit, call), texts[0])
                          : texts[0];
  Text whole = sequence.finish(unit.text.format("$0($1)", function, unit.text.group(arguments)));
  return unit.isCxx() ? cxx::withWriteback(unit, {call->getArgs(), call->getNumArgs()}, whole) : whole;
}

/// The body of a @try is a function of its own, so it has neither the user's arguments nor the user's stack frame.
static void indexCallInTry(Unit &unit, const CallExpr *call) {
  switch (call->getBuiltinCallee()) {
  case Builtin::BI__builtin_va_start:
    return unit.replace(call, "variadic arguments", [&unit, call] {
      return unit.text.format("__builtin_va_copy($0, *$1)", unit.value(call->getArg(0)), unit.names.local("variadic"));
    });
  case Builtin::BIalloca:
  case Builtin::BI__builtin_alloca:
    return unit.replace(call, "alloca", [&unit, call] {
      return unit.text.format("ub_alloca($0, $1)", unit.names.local("arena"), unit.value(call->getArg(0)));
    });
  default:
    return;
  }
}

/// C leaves the order of arguments open, but Objective-C programs have only ever met clang's, and gcc's is the reverse.
static bool needsOrdering(Unit &unit, const Ancestry &ancestry, const CallExpr *call) {
  if (ancestry.isUnevaluated || !unit.effects.of(call).isObjectiveC)
    return false;
  const FunctionDecl *callee = call->getDirectCallee();
  // A lambda's parameters cannot stand in for the arguments of every C++ call.
  if (unit.isCxx() && (call->getStmtClass() != Stmt::CallExprClass || call->isInstantiationDependent() || !callee ||
                       callee->isTemplateInstantiation() ||
                       llvm::any_of(call->arguments(), llvm::IsaPred<CXXDefaultArgExpr, ObjCIndirectCopyRestoreExpr>)))
    return false;
  if ((callee && callee->getBuiltinID() && callee->getIdentifier() && callee->getName().starts_with("__")) ||
      unit.source.macros.isInSystemMacroBody(unit.tokens.find(call->getRParenLoc())))
    return false;
  auto effects =
      llvm::map_to_vector(call->arguments(), [&](const Expr *argument) { return unit.effects.of(argument); });
  return llvm::is_contained(needsTemporary(effects), true);
}

void indexCall(Unit &unit, const Ancestry &ancestry, const CallExpr *call) {
  bool isBlock = call->getCallee()->getType()->isBlockPointerType() && !call->isInstantiationDependent();
  if (isBlock && ancestry.isUnevaluated)
    unit.replace(call, "block call", [&unit, call] { return placeholderOf(unit, call->getType()); });
  else if (isBlock || (!ancestry.isUnevaluated && !unit.isCxx() &&
                       llvm::any_of(call->arguments(), llvm::IsaPred<ObjCIndirectCopyRestoreExpr>)))
    unit.replace(call, isBlock ? "block call" : "writeback", [&unit, call] { return lowerCall(unit, call); });
  else if (needsOrdering(unit, ancestry, call))
    unit.replace(call, "order of arguments", [&unit, call] { return lowerCall(unit, call); });
  else if (ancestry.region && ancestry.region->isTry())
    indexCallInTry(unit, call);
}

} // namespace unbracket
