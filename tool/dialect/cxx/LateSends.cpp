#include "dialect/cxx/Templates.h"

#include "analysis/Transfers.h"
#include "emit/Dialect.h"
#include "lower/objc/Send.h"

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

bool ownsWhenInstantiated(const Analyses &facts, const DeclaratorDecl *declaration) {
  return facts.usesArc && declaration->getDeclContext()->isDependentContext() &&
         facts.instantiations().owners.contains(declaration->getLocation());
}

bool isEverAClass(const Analyses &facts, QualType parameter) {
  const TemplateTypeParmDecl *declaration = parameter->castAs<TemplateTypeParmType>()->getDecl();
  return declaration && facts.instantiations().classParameters.contains(declaration->getLocation());
}

static StringRef overloadName(Emitter &out, Selector selector) {
  StringRef &name = out.symbols.lateSends[selector];
  return name.empty() ? name = out.names.global(Symbols::methodName("send", selector, false)) : name;
}

static Text defineOverload(Emitter &out, const ObjCMessageExpr *send) {
  Composer &text = out.text;
  const ObjCMethodDecl *method = send->getMethodDecl();
  const Expr *instance = send->getInstanceReceiver();
  Message message = instance ? messageFor(out, method) : messageToClass(out, send->getReceiverInterface(), method);
  SmallVector<std::string> parameters{"late"};
  if (instance) {
    bool isConsumed = out.facts.usesArc && method->hasAttr<NSConsumesSelfAttr>();
    parameters.push_back(out.types.declareValue(instance->getType(), "ub_self"));
    message.operands.push_back(
        Operand::literal(instance->getType(), text.code(isConsumed ? "ub_retain(ub_self)" : "ub_self")));
  } else {
    parameters.push_back("type<::" + send->getReceiverInterface()->getName().str() + ">");
  }
  for (const ParmVarDecl *parameter : method->parameters()) {
    std::string name = "ub_arg" + std::to_string(message.operands.size());
    QualType type =
        parameter->getType()->isObjCObjectPointerType() ? out.context.getObjCIdType() : parameter->getType();
    parameters.push_back(out.types.declareParameter(type, name));
    bool isMoved = type->isRecordType() || type->isRValueReferenceType();
    bool isConsumed = out.facts.usesArc && parameter->hasAttr<NSConsumedAttr>();
    message.operands.push_back(Operand::literal(type, text.format(isMoved      ? "pass($0)"
                                                                  : isConsumed ? "ub_retain($0)"
                                                                               : "$0",
                                                                  name)));
  }
  if (method->isVariadic()) {
    parameters.push_back("More... ub_more");
    message.operands.push_back(Operand::literal(out.context.IntTy, text.code("get(ub_more)...")));
  }

  QualType type = send->getType();
  message.testsNil = testsForNil(send, false, out.context) && message.shortcut.name.empty();
  Text result = writeMessage(out, message);
  if (out.facts.usesArc && type->isObjCRetainableType() && !type->isObjCARCImplicitlyUnretainedType())
    result = text.format(method->hasAttr<NSReturnsRetainedAttr>() ? "adopt<$0>($1)" : "adopt<$0>(ub_claim($1))",
                         out.types.declareValue(type), result);
  else if (type->isObjCObjectPointerType())
    result = out.dialect.fromObject(out, type, result);
  return text.format(
      "extern \"C++\" {\nnamespace ub {\n$0 static inline decltype(auto) $1($2) {\n  return $3;\n}\n}\n}",
      method->isVariadic() ? "template <class... More>" : "", overloadName(out, send->getSelector()),
      llvm::join(parameters, ", "), result);
}

/// Asks for the overloads that the instantiations of the send at `location` need.
static void addOverloads(Site &site, ArrayRef<const ObjCMessageExpr *> sends) {
  for (const ObjCMessageExpr *send : sends) {
    const ObjCMethodDecl *method = send->getMethodDecl();
    if (!method) {
      site.refuse(send->getExprLoc(), "a send in a template for which no method is declared");
      continue;
    }
    const Expr *instance = send->getInstanceReceiver();
    std::string key = send->getSelector().getAsString() + " " +
                      (instance ? site.types.declareValue(instance->getType().getCanonicalType())
                                : send->getReceiverInterface()->getName().str());
    if (site.symbols.isFirstUse(key))
      site.edits.addAfter(site.tokens.find(method->getCanonicalDecl()->getLocation()),
                          [send](Emitter &out) { return defineOverload(out, send); });
  }
}

static Text lateSend(Emitter &out, Selector selector, Text receiver, ArrayRef<const Expr *> arguments) {
  SmallVector<Text> texts{receiver};
  for (const Expr *argument : arguments)
    texts.push_back(out.value(argument));
  if (texts.size() == 1)
    return out.text.format("$0(ub::late(), $1)", overloadName(out, selector), receiver);
  if (!llvm::is_contained(needsTemporary(llvm::map_to_vector(
                              arguments, [&](const Expr *argument) { return out.facts.effects.of(argument); })),
                          true) &&
      llvm::none_of(arguments, [&](const Expr *argument) { return out.facts.effects.of(argument).writes(); }))
    return out.text.format("$0(ub::late(), $1)", overloadName(out, selector), out.text.join(texts, ", "));
  return out.text.format("ub::in_order{$1}.then([](auto &&...ub_operands) -> decltype(auto) {\n"
                         "  return $0(ub::late(), static_cast<decltype(ub_operands)>(ub_operands)...);\n})",
                         overloadName(out, selector), out.text.join(texts, ", "));
}

static Text receiverOf(Emitter &out, const Expr *object) { return out.text.format("ub::get($0)", out.value(object)); }

static void indexSend(Site &site, const ObjCMessageExpr *send) {
  addOverloads(site, site.facts.instantiations().sends.lookup(send->getBeginLoc()));
  site.replace(send, "send", [send](Emitter &out) {
    const Expr *instance = send->getInstanceReceiver();
    Text receiver = instance ? receiverOf(out, instance)
                             : out.text.format("ub::type<$0>()", out.types.declare(send->getClassReceiver()));
    return lateSend(out, send->getSelector(), receiver, {send->getArgs(), send->getNumArgs()});
  });
}

/// `object.name`, which some instantiation finds to be a property.
static bool indexProperty(Site &site, const CXXDependentScopeMemberExpr *member) {
  SmallVector<const ObjCMessageExpr *> sends = site.facts.instantiations().accessors.lookup(member->getMemberLoc());
  if (sends.empty())
    return false;
  const auto *assignment = dyn_cast_or_null<BinaryOperator>(site.ancestry.parent());
  if (assignment && (assignment->getOpcode() != BO_Assign || assignment->getLHS() != member))
    assignment = nullptr;
  Selector selector = sends.front()->getSelector();
  if (llvm::any_of(sends, [&](const ObjCMessageExpr *send) { return send->getSelector() != selector; }) ||
      selector.getNumArgs() != (assignment ? 1 : 0)) {
    site.refuse(member->getMemberLoc(), "this use of a property in a template; send its getter and setter instead");
    return true;
  }
  addOverloads(site, sends);
  site.replace(assignment ? static_cast<const Expr *>(assignment) : member, "dot syntax",
               [member, assignment, selector](Emitter &out) {
                 return lateSend(out, selector, receiverOf(out, member->getBase()),
                                 assignment ? ArrayRef<const Expr *>({assignment->getRHS()})
                                            : ArrayRef<const Expr *>());
               });
  return true;
}

bool indexDependent(Site &site, const Expr *expression) {
  if (!expression->isInstantiationDependent())
    return false;
  if (const auto *send = dyn_cast<ObjCMessageExpr>(expression);
      send && send->getType()->isDependentType() && !send->getMethodDecl()) {
    indexSend(site, send);
    return true;
  }
  if (const auto *member = dyn_cast<CXXDependentScopeMemberExpr>(expression); member && indexProperty(site, member))
    return true;
  const auto *boxed = dyn_cast<ObjCBoxedExpr>(expression);
  const auto *encode = dyn_cast<ObjCEncodeExpr>(expression);
  const auto *member = dyn_cast<CXXDependentScopeMemberExpr>(expression);
  SourceLocation place = member                                ? member->getMemberLoc()
                         : isa<ArraySubscriptExpr>(expression) ? expression->getEndLoc()
                                                               : SourceLocation();
  if ((boxed && !boxed->getBoxingMethod()) || (encode && encode->getEncodedType()->isDependentType()) ||
      isa<ObjCPropertyRefExpr, ObjCSubscriptRefExpr>(expression) ||
      (place.isValid() && site.facts.instantiations().others.contains(place))) {
    site.refuse(expression->getExprLoc(),
                "this Objective-C expression, because its types depend on a template's arguments");
    return true;
  }
  return false;
}

} // namespace unbracket::cxx
