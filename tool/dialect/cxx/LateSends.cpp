#include "dialect/cxx/LateSends.h"

#include "analysis/Transfers.h"
#include "emit/Dialect.h"
#include "lower/objc/Send.h"

#include "clang/AST/Attr.h"

using namespace clang;

namespace unbracket::cxx {

Text inContractNamespace(Emitter &out, Text declaration) {
  return out.text.format("extern \"C++\" {\nnamespace ub {\n$0\n}\n}", declaration);
}

Text defineLate(Emitter &out, StringRef heading, StringRef name, StringRef parameters, Text value) {
  return inContractNamespace(out, out.text.format("$0static inline decltype(auto) $1($2) {\n  return $3;\n}", heading,
                                                  name, parameters, value));
}

static Text defineOverload(Emitter &out, const ObjCMessageExpr *send, StringRef overload, bool isSetter) {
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
    message.operands.push_back(Operand::literal(type, text.format(isMoved      ? "ub::pass($0)"
                                                                  : isConsumed ? "ub_retain($0)"
                                                                               : "$0",
                                                                  name)));
  }
  if (method->isVariadic()) {
    parameters.push_back("More... ub_more");
    message.operands.push_back(Operand::literal(out.context.IntTy, text.code("ub::get(ub_more)...")));
  }

  QualType type = send->getType();
  message.testsNil = testsForNil(send, false, out.context) && message.shortcut.name.empty();
  Text result = writeMessage(out, message);
  if (out.facts.usesArc && type->isObjCRetainableType() && !type->isObjCARCImplicitlyUnretainedType())
    result = text.format(method->hasAttr<NSReturnsRetainedAttr>() ? "adopt<$0>($1)" : "adopt<$0>(ub_claim($1))",
                         out.types.declareValue(type), result);
  else if (type->isObjCObjectPointerType())
    result = out.dialect.fromObject(out, type, result);
  if (isSetter && method->parameters().front()->getType()->isArithmeticType())
    result = text.format("$0, ub::copy(ub_arg1)", result);
  return defineLate(out, method->isVariadic() ? "template <class... More> " : "", overload,
                    llvm::join(parameters, ", "), result);
}

void addOverload(Site &site, const ObjCMessageExpr *send, StringRef name, bool isSetter) {
  const ObjCMethodDecl *method = send->getMethodDecl();
  if (!method || send->getSuperLoc().isValid())
    return site.refuse(send->getExprLoc(), method ? "this use of super in a generic lambda"
                                                  : "a send in a template for which no method is declared");
  const Expr *instance = send->getInstanceReceiver();
  const std::string key = (name + " " + send->getSelector().getAsString() + " " +
                           (instance ? site.types.declareValue(instance->getType().getCanonicalType())
                                     : "+" + send->getReceiverInterface()->getName().str()))
                              .str();
  if (site.symbols.isFirstUse(key))
    site.edits.addAfter(site.tokens.find(method->getCanonicalDecl()->getLocation()),
                        [send, name = site.symbols.intern(name), isSetter](Emitter &out) {
                          return defineOverload(out, send, name, isSetter);
                        });
}

void replaceByCall(Site &site, const ObjCMessageExpr *send, StringRef name) {
  site.replace(send, "send", [send, name](Emitter &out) {
    const Expr *instance = send->getInstanceReceiver();
    SmallVector<Text> operands{
        instance ? out.value(instance)
                 : out.text.format("ub::type<$0>()", out.inside(out.tokens.span(send->getReceiverRange()), send))};
    for (const Expr *argument : send->arguments())
      operands.push_back(out.value(argument));
    return out.text.format("$0(ub::late(), $1)", name, out.text.join(operands, ", "));
  });
}

bool indexLateSend(Site &site, const Expr *expression) {
  const auto *send = dyn_cast<ObjCMessageExpr>(expression);
  if (!send || !send->isTypeDependent() || send->getMethodDecl())
    return false;
  StringRef &name = site.symbols.lateSends[send->getSelector()];
  if (name.empty())
    name = site.names.global(Symbols::methodName("send", send->getSelector(), false));
  for (const Instance &instance : site.facts.instantiations.of(send))
    if (const auto *resolved = dyn_cast<ObjCMessageExpr>(instance.written))
      addOverload(site, resolved, name);
  replaceByCall(site, send, name);
  return true;
}

} // namespace unbracket::cxx
