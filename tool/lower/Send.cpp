#include "lower/Send.h"

#include "lower/Aggregates.h"
#include "lower/Call.h"
#include "lower/DirectCall.h"
#include "lower/Locals.h"
#include "lower/Method.h"
#include "lower/Ownership.h"
#include "lower/cxx/OwnerTypes.h"
#include "lower/cxx/Values.h"
#include "model/Lifetime.h"
#include "model/ResultConvention.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

static StringRef entryPoint(ResultConvention convention, bool isToSuper) {
  if (isToSuper)
    return convention == ResultConvention::Memory ? "objc_msgSendSuper_stret" : "objc_msgSendSuper";
  switch (convention) {
  case ResultConvention::Memory:
    return "objc_msgSend_stret";
  case ResultConvention::X87:
    return "objc_msgSend_fpret";
  case ResultConvention::ComplexX87:
    return "objc_msgSend_fp2ret";
  default:
    return "objc_msgSend";
  }
}

static std::string functionType(Unit &unit, const Message &message) {
  SmallVector<std::string> parameters{message.isToSuper ? "struct ub_super *" : unit.types.id(), unit.types.selector()};
  size_t fixed = message.method ? message.method->param_size() : message.operands.size() - 1;
  for (const Operand &argument : ArrayRef(message.operands).slice(1, fixed))
    parameters.push_back(unit.types.declareParameter(
        unit.isCxx() && argument.type->isObjCObjectPointerType() ? unit.context.getObjCIdType() : argument.type));
  if (message.method && message.method->isVariadic())
    parameters.push_back("...");
  return TypePrinter::withoutCommas(
      unit.types.declareValue(message.resultType, "(*)(" + llvm::join(parameters, ", ") + ")"));
}

Text ownerOfSuperSend(Unit &unit) {
  return unit.text.format(unit.method->isClassMethod() ? "ub_metaclass($0)" : "$0",
                          unit.symbols.classSlot(unit.method->getClassInterface()));
}

/// What a send to nil does in place of the call.
static Text answerForNil(Unit &unit, const Message &message, ArrayRef<Text> operands) {
  SmallVector<Text> steps;
  for (size_t index : message.givenAway)
    steps.push_back(discard(unit, message.operands[index].type, operands[index]));
  steps.push_back(message.resultType->isVoidType()
                      ? unit.text.code("(void)0")
                      : unit.text.format("UB_ZERO($0)", unit.types.declareValue(message.resultType)));
  return steps.size() == 1 ? steps.front() : unit.text.format("($0)", unit.text.join(steps, ", "));
}

/// On the portable path, UB_CAST takes the operands as a macro does, into a statement expression of its own.
static SmallVector<Operand> fitForMacro(Unit &unit, Sequence &sequence, ArrayRef<Operand> operands) {
  constexpr size_t argumentsThatItKeeps = 14;
  sequence.open();
  SmallVector<Operand> fitted(operands);
  for (auto [index, operand] : llvm::enumerate(fitted)) {
    operand.isKept |= index > argumentsThatItKeeps && operand.effects.writes();
    if (operand.hasBareComma)
      operand.write = [&unit, write = operand.write] { return unit.text.format("($0)", write()); };
  }
  return fitted;
}

Text writeMessage(Unit &unit, const Message &message) {
  Composer &text = unit.text;
  ResultConvention convention = resultConventionOf(message.resultType, unit.context);
  bool isDirect = !message.shortcut.name.empty();
  bool needsZeroing =
      !message.isDiscarded && (convention == ResultConvention::Memory || convention == ResultConvention::Uncleared);
  bool testsNil = message.mayBeNil && !isDirect && (needsZeroing || !message.givenAway.empty());

  Sequence sequence(unit);
  SmallVector<Text> operands =
      evaluateInOrder(sequence, isDirect ? message.operands : fitForMacro(unit, sequence, message.operands), "receiver",
                      testsNil, testsNil);
  Text receiver = operands[0];
  if (message.replacesSelf)
    receiver = text.format("ub_take($0)", addressOfObject(unit, message.operands[0].type, receiver));
  SmallVector<Text> arguments{
      text.joint(),
      message.isToSuper && !isDirect ? text.format("UB_SUPER($0, $1)", receiver, ownerOfSuperSend(unit)) : receiver,
      isDirect && !message.shortcut.takesSelector ? nullptr
                                                  : text.format(", $0", unit.symbols.selector(message.selector))};
  for (size_t index = 1; index < operands.size(); ++index) {
    arguments.push_back(text.code(","));
    unit.renderer.appendSeparator(message.operands[index].leadToken, arguments);
    arguments.push_back(operands[index]);
  }
  Text function =
      isDirect ? text.code(message.shortcut.name)
               : text.format("UB_CAST($0, $1)", functionType(unit, message), entryPoint(convention, message.isToSuper));
  Text call = text.format("$0($1)", function, text.group(arguments));
  if (testsNil)
    call = text.format("($0 ? $1 : $2)", operands[0], call, answerForNil(unit, message, operands));
  if (message.replacesSelf)
    call =
        text.format("($0 = $1)", operands[0], fromObject(unit, message.operands[0].type.getNonReferenceType(), call));
  return sequence.finish(call);
}

static Operand classOperand(Unit &unit, const ObjCInterfaceDecl *interface) {
  return Operand::fixed(unit.context.getObjCClassType(), unit.text.code(unit.symbols.classSlot(interface)));
}

Message Message::toClass(Unit &unit, const ObjCInterfaceDecl *interface, const ObjCMethodDecl *method,
                         bool withReceiver) {
  Message message;
  message.selector = method->getSelector();
  message.method = method;
  message.resultType = method->getReturnType();
  if (method->isDirectMethod())
    message.shortcut = {declareDirectMethod(unit, method), false};
  if (withReceiver)
    message.operands.push_back(classOperand(unit, interface ? interface : method->getClassInterface()));
  return message;
}

/// Whether a receiver may die while the pointer into it that a method returns is still in use.
static bool needsLongerLife(const Expr *receiver) {
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(receiver))
    receiver = opaque->getSourceExpr();
  const Expr *place = receiver->IgnoreParenLValueCasts();
  if (!place->isLValue() || lifetimeOf(place->getType()) != Lifetime::Strong)
    return !isa<ObjCStringLiteral>(place);
  const VarDecl *variable = variableNamedBy(place);
  return variable ? variable->hasLocalStorage() && !variable->hasAttr<ObjCPreciseLifetimeAttr>()
                  : !isa<MemberExpr, ObjCIvarRefExpr>(place);
}

static Operand receiverOf(Unit &unit, const ObjCMessageExpr *send) {
  if (send->getReceiverKind() == ObjCMessageExpr::Class)
    return classOperand(unit, send->getReceiverInterface());
  const Expr *instance = send->getInstanceReceiver();
  const ObjCMethodDecl *method = unit.usesArc() ? send->getMethodDecl() : nullptr;
  bool isConsumed = method && method->hasAttr<NSConsumesSelfAttr>() && !send->isDelegateInitCall();
  if (!instance || send->isDelegateInitCall()) {
    const VarDecl *self = unit.method->getSelfDecl();
    Text value = unit.isCxx() ? cxx::objectIn(unit, self) : lowerVariable(unit, self);
    QualType type = self->getType().getUnqualifiedType();
    Operand operand =
        Operand::fixed(unit.isCxx() && send->isDelegateInitCall() ? unit.context.getLValueReferenceType(type) : type,
                       isConsumed ? fromObject(unit, type, unit.text.format("ub_retain($0)", value)) : value);
    operand.isLiteral = false;
    operand.effects.readsLocal = !unit.variables.useOf(self).isConstant() && !send->isDelegateInitCall();
    return operand;
  }

  Operand operand = Operand::of(unit, instance, instance->getType());
  bool isExtended = method && method->hasAttr<ObjCReturnsInnerPointerAttr>() && needsLongerLife(instance);
  if (isConsumed || isExtended) {
    operand.isRepeatable = false;
    operand.write = [&unit, instance, isConsumed] {
      Text object = retained(unit, instance);
      return isConsumed ? object
                        : fromObject(unit, instance->getType(), unit.text.format("ub_autorelease($0)", object));
    };
  }
  return operand;
}

/// The piece of the selector that introduces an argument, or a variadic argument's own first token.
static unsigned leadTokenOf(const Unit &unit, const ObjCMessageExpr *send, unsigned index) {
  if (send->isImplicit())
    return NoIndex;
  unsigned first = unit.tokens.find(send->getArg(index)->getBeginLoc());
  if (first == NoIndex || index >= send->getSelector().getNumArgs())
    return first;
  return first - (send->getSelector().getNameForSlot(index).empty() ? 1 : 2);
}

Text lowerSend(Unit &unit, const ObjCMessageExpr *send) {
  Message message;
  message.selector = send->getSelector();
  message.method = send->getMethodDecl();
  if (unit.isCxx())
    cxx::checkSharedSignature(unit, message.method, send->getExprLoc());
  message.resultType = message.method ? message.method->getReturnType() : send->getType();
  message.isToSuper = send->getSuperLoc().isValid();
  message.mayBeNil = send->getReceiverKind() == ObjCMessageExpr::Class
                         ? send->getReceiverInterface()->getMostRecentDecl()->isWeakImported()
                         : !message.isToSuper;
  message.isDiscarded = unit.discarded.contains(send) && !send->getType().isDestructedType();
  message.replacesSelf = send->isDelegateInitCall();
  message.operands.push_back(receiverOf(unit, send));
  for (unsigned index = 0; index < send->getNumArgs(); ++index) {
    const Expr *argument = send->getArg(index);
    bool isDeclared = message.method && index < message.method->param_size();
    Operand operand = argumentOperand(
        unit, argument, isDeclared ? message.method->getParamDecl(index)->getType() : argument->getType(), index);
    operand.leadToken = leadTokenOf(unit, send, index);
    // An argument may use self, which is taken last.
    operand.isKept = message.replacesSelf && !operand.effects.isNone();
    if (isGivenAway(argument))
      message.givenAway.push_back(index + 1);
    message.operands.push_back(std::move(operand));
  }
  message.shortcut = shortcutFor(unit, send, message);
  Text call = writeMessage(unit, message);
  if (!unit.isCxx())
    return call;
  // The method's own result type may be less exact than the send's, as instancetype is.
  bool isRetyped = send->isPRValue() && send->getType()->isObjCRetainableType() && !message.isDiscarded &&
                   (!message.shortcut.name.empty() ||
                    unit.types.declareValue(send->getType()) != unit.types.declareValue(message.resultType));
  return cxx::withWriteback(unit, {send->getArgs(), send->getNumArgs()},
                            isRetyped ? fromObject(unit, send->getType(), call) : call);
}

void indexDispatcherCast(Unit &unit, const Ancestry &ancestry, const CStyleCastExpr *cast) {
  const Expr *operand = cast->getSubExpr();
  const Expr *bare = operand->IgnoreParenImpCasts();
  if (const auto *address = dyn_cast<UnaryOperator>(bare); address && address->getOpcode() == UO_AddrOf)
    bare = address->getSubExpr()->IgnoreParens();
  const auto *reference = dyn_cast<DeclRefExpr>(bare);
  if (!reference || !isa<FunctionDecl>(reference->getDecl()))
    return;
  StringRef name = reference->getDecl()->getIdentifier() ? reference->getDecl()->getName() : "";
  if (!name.starts_with("objc_msgSend") && !name.starts_with("_objc_msgForward") && !name.starts_with("method_invoke"))
    return;
  StringRef pattern = ancestry.isInStaticInitializer() ? "(ub_function)$0" : "ub_any_type((ub_function)$0)";
  unit.replace(unit.tokens.span(operand), cast, "cast of the dispatcher",
               [&unit, operand, pattern] { return unit.text.format(pattern, unit.value(operand)); });
}

} // namespace unbracket
