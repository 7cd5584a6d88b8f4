#include "lower/blocks/Call.h"

#include "analysis/Transfers.h"
#include "emit/Dialect.h"

using namespace clang;

namespace unbracket {

Operand argumentOperand(Emitter &out, const Expr *argument, QualType type) {
  if (writtenArgument(argument) != argument) {
    argument = writtenArgument(argument);
    type = argument->getType();
  }
  Operand operand = Operand::of(argument, type, out.facts.effects);
  // The type arguments of a receiver make a block's or a pointer's type more exact than the method's own.
  if ((type->isBlockPointerType() || (type->isPointerType() && losesIdentityInC(type))) && !type->isDependentType() &&
      !argument->isTypeDependent() &&
      out.types.declareValue(type.getCanonicalType()) != out.types.declareValue(argument->getType().getCanonicalType()))
    operand.write = [argument, type](Emitter &inner) {
      return inner.dialect.retyped(inner, type, inner.value(argument));
    };
  if (isGivenAway(argument))
    operand.effects |= Effects::ofCall();
  return operand;
}

static std::string blockFunctionType(Emitter &out, const CallExpr *call) {
  const auto *type = call->getCallee()->getType()->getPointeeType()->castAs<FunctionType>();
  const auto *prototype = dyn_cast<FunctionProtoType>(type);
  SmallVector<std::string> parameters{"ub_block"};
  for (unsigned index = 0; index < (prototype ? prototype->getNumParams() : call->getNumArgs()); ++index)
    parameters.push_back(
        out.types.declareParameter(prototype ? prototype->getParamType(index) : call->getArg(index)->getType()));
  if (prototype && prototype->isVariadic())
    parameters.push_back("...");
  return TypePrinter::withoutCommas(
      out.types.declareValue(type->getReturnType(), "(*)(" + llvm::join(parameters, ", ") + ")"));
}

Text lowerCall(Emitter &out, const CallExpr *call) {
  Composer &text = out.text;
  const Expr *callee = call->getCallee();
  bool isBlock = callee->getType()->isBlockPointerType();
  SmallVector<Operand> operands{Operand::of(callee, callee->getType(), out.facts.effects)};
  operands[0].isRepeated = isBlock;
  if (!isBlock)
    operands[0].write = [callee](Emitter &inner) { return inner.primary(callee); };
  for (const Expr *argument : call->arguments())
    operands.push_back(argumentOperand(out, argument, out.context.getReferenceQualifiedType(argument)));

  Text whole = out.dialect.inOrder(out, operands, "callee", [&](ArrayRef<Text> texts) {
    SmallVector<Text> arguments{isBlock ? texts[0] : nullptr};
    for (unsigned index = 0; index < call->getNumArgs(); ++index) {
      if (isBlock || index > 0) {
        arguments.push_back(text.code(","));
        out.gaps.appendSeparator(out.tokens.find(call->getArg(index)->getBeginLoc()), arguments);
      }
      arguments.push_back(texts[index + 1]);
    }
    Text function =
        isBlock ? text.format("UB_INVOKE($0, $1)", blockFunctionType(out, call), out.dialect.erasedBlock(out, texts[0]))
                : texts[0];
    return text.format("$0($1)", function, text.group(arguments));
  });
  return out.dialect.finishCall(out, call, call->getType(), whole);
}

void indexBlockCall(Site &site, const CallExpr *call) {
  if (!call->getCallee()->getType()->isBlockPointerType() || call->isInstantiationDependent())
    return;
  site.replace(call, "block call", [call, isUnevaluated = site.ancestry.isUnevaluated](Emitter &out) {
    return isUnevaluated ? out.dialect.placeholder(out, call) : lowerCall(out, call);
  });
}

} // namespace unbracket
