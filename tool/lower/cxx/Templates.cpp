#include "lower/cxx/Templates.h"

#include "lower/Ownership.h"
#include "lower/Send.h"
#include "model/Lifetime.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket::cxx {

bool anyTypeArgument(ArrayRef<TemplateArgument> arguments, llvm::function_ref<bool(QualType)> test) {
  return llvm::any_of(arguments, [&](const TemplateArgument &argument) {
    return argument.getKind() == TemplateArgument::Pack
               ? anyTypeArgument(argument.pack_elements(), test)
               : argument.getKind() == TemplateArgument::Type && test(argument.getAsType());
  });
}

static const Instantiations &instantiationsOf(Unit &unit) {
  if (!unit.instantiations) {
    unit.instantiations.emplace();
    for (const Chunk &chunk : unit.source.chunks)
      for (Decl *declaration : chunk.declarations)
        unit.instantiations->collect(declaration);
  }
  return *unit.instantiations;
}

bool ownsWhenInstantiated(Unit &unit, const DeclaratorDecl *declaration) {
  return unit.usesArc() && declaration->getDeclContext()->isDependentContext() &&
         instantiationsOf(unit).owners.contains(declaration->getLocation());
}

bool isEverAClass(Unit &unit, QualType parameter) {
  const TemplateTypeParmDecl *declaration = parameter->castAs<TemplateTypeParmType>()->getDecl();
  return declaration && instantiationsOf(unit).classParameters.contains(declaration->getLocation());
}

static StringRef overloadName(Unit &unit, Selector selector) {
  StringRef &name = unit.symbols.lateSends[selector];
  return name.empty() ? name = unit.names.global(Symbols::methodName("send", selector, false)) : name;
}

static Text defineOverload(Unit &unit, const ObjCMessageExpr *send) {
  Composer &text = unit.text;
  const ObjCMethodDecl *method = send->getMethodDecl();
  const Expr *instance = send->getInstanceReceiver();
  Message message =
      Message::toClass(unit, instance ? method->getClassInterface() : send->getReceiverInterface(), method, !instance);
  SmallVector<std::string> parameters{"late"};
  if (instance) {
    bool isConsumed = unit.usesArc() && method->hasAttr<NSConsumesSelfAttr>();
    parameters.push_back(unit.types.declareValue(instance->getType(), "ub_self"));
    message.operands.push_back(
        Operand::fixed(instance->getType(), text.code(isConsumed ? "ub_retain(ub_self)" : "ub_self")));
  } else {
    parameters.push_back("type<::" + send->getReceiverInterface()->getName().str() + ">");
  }
  for (const ParmVarDecl *parameter : method->parameters()) {
    std::string name = "ub_arg" + std::to_string(message.operands.size());
    QualType type =
        parameter->getType()->isObjCObjectPointerType() ? unit.context.getObjCIdType() : parameter->getType();
    parameters.push_back(unit.types.declareParameter(type, name));
    bool isMoved = type->isRecordType() || type->isRValueReferenceType();
    bool isConsumed = unit.usesArc() && parameter->hasAttr<NSConsumedAttr>();
    message.operands.push_back(Operand::fixed(type, text.format(isMoved      ? "pass($0)"
                                                                : isConsumed ? "ub_retain($0)"
                                                                             : "$0",
                                                                name)));
  }
  if (method->isVariadic()) {
    parameters.push_back("More... ub_more");
    message.operands.push_back(Operand::fixed(unit.context.IntTy, text.code("get(ub_more)...")));
  }

  QualType type = send->getType();
  Text result = writeMessage(unit, message);
  if (unit.usesArc() && type->isObjCRetainableType() && !type->isObjCARCImplicitlyUnretainedType())
    result =
        text.format(method->hasAttr<NSReturnsRetainedAttr>() ? "adopt<$0>($1)" : "adopt<$0>(ub_claim_returned($1))",
                    unit.types.declareValue(type), result);
  else if (type->isObjCObjectPointerType())
    result = fromObject(unit, type, result);
  return text.format(
      "extern \"C++\" {\nnamespace ub {\n$0 static inline decltype(auto) $1($2) {\n  return $3;\n}\n}\n}",
      method->isVariadic() ? "template <class... More>" : "", overloadName(unit, send->getSelector()),
      llvm::join(parameters, ", "), result);
}

/// Asks for the overloads that the instantiations of the send at `location` need.
static void addOverloads(Unit &unit, ArrayRef<const ObjCMessageExpr *> sends) {
  for (const ObjCMessageExpr *send : sends) {
    const ObjCMethodDecl *method = send->getMethodDecl();
    if (!method) {
      unit.refuse(send->getExprLoc(), "a send in a template for which no method is declared");
      continue;
    }
    const Expr *instance = send->getInstanceReceiver();
    std::string key = send->getSelector().getAsString() + " " +
                      (instance ? unit.types.declareValue(instance->getType().getCanonicalType())
                                : send->getReceiverInterface()->getName().str());
    if (unit.symbols.isFirstUse(key))
      unit.placeAfter(method->getCanonicalDecl()->getLocation(), [&unit, send] { return defineOverload(unit, send); });
  }
}

static Text lateSend(Unit &unit, Selector selector, Text receiver, ArrayRef<const Expr *> arguments) {
  SmallVector<Text> texts{receiver};
  for (const Expr *argument : arguments)
    texts.push_back(unit.value(argument));
  if (texts.size() == 1)
    return unit.text.format("$0(ub::late(), $1)", overloadName(unit, selector), receiver);
  if (!llvm::is_contained(needsTemporary(llvm::map_to_vector(
                              arguments, [&](const Expr *argument) { return unit.effects.of(argument); })),
                          true) &&
      llvm::none_of(arguments, [&](const Expr *argument) { return unit.effects.of(argument).writes(); }))
    return unit.text.format("$0(ub::late(), $1)", overloadName(unit, selector), unit.text.join(texts, ", "));
  return unit.text.format("ub::in_order{$1}.then([](auto &&...ub_operands) -> decltype(auto) {\n"
                          "  return $0(ub::late(), static_cast<decltype(ub_operands)>(ub_operands)...);\n})",
                          overloadName(unit, selector), unit.text.join(texts, ", "));
}

static Text receiverOf(Unit &unit, const Expr *object) { return unit.text.format("ub::get($0)", unit.value(object)); }

static void indexSend(Unit &unit, const ObjCMessageExpr *send) {
  addOverloads(unit, instantiationsOf(unit).sends.lookup(send->getBeginLoc()));
  unit.replace(send, "send", [&unit, send] {
    const Expr *instance = send->getInstanceReceiver();
    Text receiver = instance ? receiverOf(unit, instance)
                             : unit.text.format("ub::type<$0>()", unit.types.declare(send->getClassReceiver()));
    return lateSend(unit, send->getSelector(), receiver, {send->getArgs(), send->getNumArgs()});
  });
}

/// `object.name`, which some instantiation finds to be a property.
static bool indexProperty(Unit &unit, const Ancestry &ancestry, const CXXDependentScopeMemberExpr *member) {
  SmallVector<const ObjCMessageExpr *> sends = instantiationsOf(unit).accessors.lookup(member->getMemberLoc());
  if (sends.empty())
    return false;
  const auto *assignment = dyn_cast_or_null<BinaryOperator>(ancestry.parent());
  if (assignment && (assignment->getOpcode() != BO_Assign || assignment->getLHS() != member))
    assignment = nullptr;
  Selector selector = sends.front()->getSelector();
  if (llvm::any_of(sends, [&](const ObjCMessageExpr *send) { return send->getSelector() != selector; }) ||
      selector.getNumArgs() != (assignment ? 1 : 0)) {
    unit.refuse(member->getMemberLoc(), "this use of a property in a template; send its getter and setter instead");
    return true;
  }
  addOverloads(unit, sends);
  unit.replace(
      assignment ? static_cast<const Expr *>(assignment) : member, "dot syntax", [&unit, member, assignment, selector] {
        return lateSend(unit, selector, receiverOf(unit, member->getBase()),
                        assignment ? ArrayRef<const Expr *>({assignment->getRHS()}) : ArrayRef<const Expr *>());
      });
  return true;
}

bool indexDependent(Unit &unit, const Ancestry &ancestry, const Expr *expression) {
  if (!expression->isInstantiationDependent())
    return false;
  if (const auto *send = dyn_cast<ObjCMessageExpr>(expression);
      send && send->getType()->isDependentType() && !send->getMethodDecl()) {
    indexSend(unit, send);
    return true;
  }
  if (const auto *member = dyn_cast<CXXDependentScopeMemberExpr>(expression);
      member && indexProperty(unit, ancestry, member))
    return true;
  const auto *boxed = dyn_cast<ObjCBoxedExpr>(expression);
  const auto *encode = dyn_cast<ObjCEncodeExpr>(expression);
  const auto *member = dyn_cast<CXXDependentScopeMemberExpr>(expression);
  SourceLocation place = member                                ? member->getMemberLoc()
                         : isa<ArraySubscriptExpr>(expression) ? expression->getEndLoc()
                                                               : SourceLocation();
  if ((boxed && !boxed->getBoxingMethod()) || (encode && encode->getEncodedType()->isDependentType()) ||
      isa<ObjCPropertyRefExpr, ObjCSubscriptRefExpr>(expression) ||
      (place.isValid() && instantiationsOf(unit).others.contains(place))) {
    unit.refuse(expression->getExprLoc(),
                "this Objective-C expression, because its types depend on a template's arguments");
    return true;
  }
  return false;
}

} // namespace unbracket::cxx
