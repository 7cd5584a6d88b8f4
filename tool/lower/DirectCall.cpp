#include "lower/DirectCall.h"

#include "lower/Method.h"
#include "lower/Ownership.h"
#include "model/Targets.h"

using namespace clang;

namespace unbracket {

static std::string offeredSymbol(const ObjCInterfaceDecl *owner, Selector selector, bool isClassMethod) {
  return Symbols::methodSymbol("OBJC_OFFERED", owner, selector, isClassMethod);
}

Text offerMethods(Unit &unit, const ObjCImplDecl *implementation) {
  SmallVector<Text> offers;
  for (const ObjCMethodDecl *method : implementation->methods())
    if (unit.optimizes && !method->isDirectMethod() && isTargetElsewhere(method) &&
        unit.symbols.isFirstUse(
            offeredSymbol(method->getClassInterface(), method->getSelector(), method->isClassMethod())))
      offers.push_back(
          unit.text.format("UB_OFFER_METHOD($0, $1);", unit.symbols.function(method),
                           offeredSymbol(method->getClassInterface(), method->getSelector(), method->isClassMethod())));
  return unit.text.lines(offers);
}

/// The sends that the runtime can answer itself, for as long as the receiver's class keeps the methods that it knows.
static Shortcut rootShortcut(Unit &unit, const ObjCMessageExpr *send, const Message &message) {
  if (message.isToSuper || !message.method)
    return {};
  std::string selector = message.selector.getAsString();
  QualType result = message.resultType;
  if (result->isObjCObjectPointerType()) {
    if (selector == "retain" || selector == "autorelease")
      return {selector == "retain" ? "ub_retain" : "ub_autorelease", false};
    if (selector == "alloc" || selector == "new" || selector == "init")
      return {selector == "alloc" ? "ub_send_alloc" : selector == "new" ? "ub_send_new" : "ub_send_init", true};
    if (selector == "class" && send->isClassMessage())
      return {"ub_send_class_to_class", true};
  }
  if (selector == "release" && result->isVoidType())
    return {"ub_release", false};
  if ((selector == "count" || selector == "length") && unit.context.hasSameType(result, unit.context.getSizeType()))
    return {selector == "count" ? "ub_send_count" : "ub_send_length", true};
  if (!unit.context.hasSameType(result, unit.context.SignedCharTy) || message.operands.size() != 2)
    return {};
  if (selector == "isKindOfClass:" && message.operands[1].type->isObjCObjectPointerType())
    return {"ub_send_isKindOfClass_", true};
  if (selector == "respondsToSelector:" && message.operands[1].type->isObjCSelType())
    return {"ub_send_respondsToSelector_", true};
  return {};
}

/// A method's body may send what is declared after it, with types that are too, and the function must stand before it.
static bool isDeclaredLater(const Unit &unit, QualType type) {
  if (unit.isCxx() && (type->isReferenceType() || !type.isTriviallyCopyableType(unit.context)) &&
      !type->isObjCRetainableType() && !type->isVoidType())
    return true; // passing it on would copy it once more
  while (!isa<TypedefType>(type) && type->isPointerType())
    type = type->getPointeeType();
  const auto *alias = type->getAs<TypedefType>();
  const auto *object = type->getAs<ObjCObjectPointerType>();
  const Decl *declaration =
      alias    ? alias->getDecl()->getCanonicalDecl()
      : object ? static_cast<const Decl *>(object->getInterfaceDecl() ? object->getInterfaceDecl()->getCanonicalDecl()
                                                                      : nullptr)
               : type->getAsTagDecl();
  unsigned token = declaration ? unit.tokens.find(declaration->getLocation()) : NoIndex;
  return type->isVariablyModifiedType() || (token != NoIndex && token >= unit.declarationStart);
}

static std::string signature(Unit &unit, const Message &message, StringRef name, bool takesSelector) {
  SmallVector<std::string> parameters{unit.types.id() + " ub_self"};
  if (takesSelector)
    parameters.push_back(unit.types.selector());
  for (size_t index = 1; index < message.operands.size(); ++index) {
    QualType type = message.operands[index].type;
    parameters.push_back(unit.types.declareParameter(
        type->isObjCObjectPointerType() ? unit.context.getObjCIdType() : type, "ub_arg" + std::to_string(index)));
  }
  QualType result = message.resultType->isObjCObjectPointerType() ? unit.context.getObjCIdType() : message.resultType;
  return unit.types.declareValue(result, (name + "(" + llvm::join(parameters, ", ") + ")").str());
}

/// Declares the target's function, and returns its name.
static StringRef declareTarget(Unit &unit, const Target &target, const Message &message) {
  if (target.definition)
    return declareMethod(unit, target.definition);
  std::string symbol = offeredSymbol(target.owner, message.selector, target.isClassMethod);
  StringRef key = unit.symbols.intern(symbol);
  StringRef &function = unit.symbols.offeredFunctions[key];
  if (function.empty())
    function = unit.names.global(Symbols::methodName(target.owner->getName(), message.selector, target.isClassMethod));
  StringRef name = function;
  unit.helper(key.data(), "prototype", name + "_prototype", [&](StringRef) {
    return unit.text.format("UB_IF_OFFERED $0 UB_SYMBOL($1);", signature(unit, message, name, true), symbol);
  });
  return name;
}

/// A guard at every send would make the code half as large again. Elsewhere gcc decides, and mostly shares one.
static bool isWorthInlining(const Unit &unit, const ObjCMessageExpr *send, const Target &target) {
  unsigned token = unit.tokens.find(send->getExprLoc());
  if (token != NoIndex && unit.inTightLoop[token])
    return true;
  const auto *body = target.definition ? dyn_cast_or_null<CompoundStmt>(target.definition->getBody()) : nullptr;
  return target.definition && (!body || body->size() <= 1);
}

static Text defineGuardedSend(Unit &unit, const Target &target, const Message &message, StringRef name, bool isInline) {
  Composer &text = unit.text;
  StringRef function = declareTarget(unit, target, message);
  StringRef selector = unit.symbols.selector(message.selector);
  StringRef guard = unit.names.global("guard_" + name.drop_front(name.find('_') + 1));
  unit.symbols.guards.push_back({guard, target.start, selector, function, target.isClassMethod});

  Message plain = message;
  plain.mayBeNil = plain.isDiscarded = plain.replacesSelf = false;
  const ObjCMethodDecl *definition = target.definition;
  QualType self = !definition ? unit.context.getObjCIdType()
                  : target.isClassMethod
                      ? unit.context.getObjCClassType()
                      : unit.context.getObjCObjectPointerType(unit.context.getObjCInterfaceType(target.owner));
  SmallVector<Text> arguments{fromObject(unit, self, text.code("ub_self")), text.code(selector)};
  for (auto [index, operand] : llvm::enumerate(plain.operands)) {
    QualType type = operand.type->isObjCObjectPointerType() ? unit.context.getObjCIdType() : operand.type;
    operand = Operand::fixed(type, text.code(index == 0 ? "ub_self" : "ub_arg" + std::to_string(index)));
    if (index > 0)
      arguments.push_back(definition && type->isObjCObjectPointerType()
                              ? fromObject(unit, definition->getParamDecl(index - 1)->getType(), operand.write())
                              : operand.write());
  }
  if (plain.resultType->isObjCObjectPointerType())
    plain.resultType = unit.context.getObjCIdType();

  bool isVoid = message.resultType->isVoidType();
  Text forNil = message.isToSuper ? nullptr
                : isVoid
                    ? text.format("if (!ub_self)\n  return;")
                    : text.format("if (!ub_self)\n  return UB_ZERO($0);", unit.types.declareValue(plain.resultType));
  Text start =
      message.isToSuper ? text.format("ub_superclass($0)", ownerOfSuperSend(unit)) : text.code("ub_class_of(ub_self)");
  return text.format("$8 $0 {\n  $1\n  if (ub_guard_passes(&$2, $3))\n    $4 $5($6);\n  else\n    $4 $7;\n}",
                     signature(unit, message, name, false), forNil, guard, start, isVoid ? "" : "return", function,
                     text.join(arguments, ", "), writeMessage(unit, plain),
                     isInline ? "static inline" : "static UB_UNUSED");
}

Shortcut shortcutFor(Unit &unit, const ObjCMessageExpr *send, const Message &message) {
  if (message.method && message.method->isDirectMethod())
    return {declareDirectMethod(unit, message.method), false};
  if (!unit.optimizes || !message.givenAway.empty())
    return {};
  std::optional<Target> target = likelyTarget(send, unit.method);
  auto isLater = [&](const ParmVarDecl *parameter) { return isDeclaredLater(unit, parameter->getType()); };
  const ObjCMethodDecl *definition = target ? target->definition : nullptr;
  if (definition &&
      (llvm::any_of(definition->parameters(), isLater) || isDeclaredLater(unit, definition->getReturnType()) ||
       isDeclaredLater(unit, unit.context.getObjCObjectPointerType(unit.context.getObjCInterfaceType(target->owner)))))
    target.reset();
  if (!target || isDeclaredLater(unit, message.resultType) ||
      llvm::any_of(llvm::drop_begin(message.operands),
                   [&](const Operand &operand) { return isDeclaredLater(unit, operand.type); }))
    return rootShortcut(unit, send, message);

  // Two declarations of one selector may differ in their types, so each has a function of its own.
  const ObjCInterfaceDecl *named = message.isToSuper ? unit.method->getClassInterface() : target->start;
  std::string wanted = (message.isToSuper ? "super_" : "send_") +
                       Symbols::methodName(named->getName(), message.selector, target->isClassMethod);
  bool isInline = isWorthInlining(unit, send, *target);
  StringRef purpose = unit.symbols.intern((message.isToSuper ? "super " : "send ") + named->getName().str() +
                                          (target->isClassMethod ? "+" : "-") + (isInline ? "inline" : ""));
  return {unit.helper(message.method, purpose, wanted,
                      [&](StringRef name) { return defineGuardedSend(unit, *target, message, name, isInline); }),
          false};
}

} // namespace unbracket
