#include "dialect/c/StepNames.h"

#include "analysis/Lifetime.h"
#include "analysis/MadeNodes.h"
#include "analysis/Variables.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

/// `NSMutableArray` gives `mutableArray`, and `UTF8String` gives `utf8String`.
static std::string lowerCamel(StringRef name, bool dropsPrefix) {
  name = name.ltrim('_');
  size_t capitals = name.take_while([](char c) { return llvm::isUpper(c) || llvm::isDigit(c); }).size();
  size_t lead = capitals > 1 && capitals < name.size() ? capitals - 1 : capitals;
  if (dropsPrefix && capitals > 2 && name.starts_with("NS"))
    return lowerCamel(name.drop_front(2), false);
  if (dropsPrefix && lead < capitals)
    return lowerCamel(name.drop_front(lead), false);
  return name.take_front(lead).lower() + name.drop_front(lead).str();
}

std::string joinWords(StringRef first, StringRef second) {
  return first.str() + second.take_front().upper() + second.substr(1).str();
}

static std::string wordForType(QualType type) {
  if (const ObjCObjectPointerType *object = type->getAsObjCInterfacePointerType())
    return lowerCamel(object->getInterfaceDecl()->getName(), true);
  if (const RecordDecl *record = type->getAsRecordDecl()) {
    const auto *alias = type->getAs<TypedefType>();
    if (StringRef name = alias ? alias->getDecl()->getName() : record->getName(); !name.empty())
      return lowerCamel(name, true);
  }
  return type->isObjCClassType()           ? "someClass"
         : type->isObjCObjectPointerType() ? "object"
         : type->isBlockPointerType()      ? "callback"
         : type->isPointerType()           ? "pointer"
                                           : "value";
}

/// `objectAtIndex` gives `object`.
static StringRef beforePreposition(StringRef words) {
  for (size_t index = 1; index < words.size(); ++index)
    for (StringRef preposition : {"With", "For", "At", "By", "From", "In", "Of", "To", "Using", "On"})
      if (StringRef rest = words.substr(index);
          rest.consume_front(preposition) && (rest.empty() || llvm::isUpper(rest[0])))
        return words.take_front(index);
  return words;
}

static std::string wordForSend(const ObjCMessageExpr *send) {
  StringRef first = send->getSelector().getNameForSlot(0);
  const Expr *receiver = send->getInstanceReceiver();
  if (first.starts_with("object") && first.ends_with("Subscript"))
    return "element";
  if (first == "class")
    return joinWords(receiver ? wordFor(receiver) : lowerCamel(send->getReceiverInterface()->getName(), true), first);
  switch (send->getMethodFamily()) {
  case OMF_alloc:
    return joinWords("new", wordForType(send->getType()));
  case OMF_init:
  case OMF_new:
  case OMF_self:
  case OMF_retain:
  case OMF_autorelease:
    return wordForType(send->getType());
  default:
    break;
  }
  StringRef words = send->getNumArgs() > 0 ? beforePreposition(first) : first;
  return words.ltrim('_').empty() ? wordForType(send->getType()) : lowerCamel(words, false);
}

/// A variable's own name is taken, so the word says how the step differs from it.
static std::string wordForPlace(const Expr *place) {
  const auto *reference = dyn_cast<DeclRefExpr>(place);
  const NamedDecl *named = reference                     ? reference->getDecl()
                           : isa<MemberExpr>(place)      ? cast<MemberExpr>(place)->getMemberDecl()
                           : isa<ObjCIvarRefExpr>(place) ? cast<ObjCIvarRefExpr>(place)->getDecl()
                                                         : nullptr;
  if (!named || !named->getIdentifier() || named->getName().ltrim('_').empty())
    return isa<ArraySubscriptExpr>(place) ? "element" : wordForType(place->getType());
  StringRef name = named->getName().ltrim('_');
  if (!reference)
    return name.str();
  if (lifetimeOf(place->getType()) != Lifetime::Weak)
    return joinWords("current", name);
  return joinWords("strong", name.starts_with("weak") && name.size() > 4 ? name.drop_front(4) : name);
}

std::string wordFor(const Expr *expression) {
  expression = expression->IgnoreParenCasts();
  if (const auto *opaque = dyn_cast<OpaqueValueExpr>(expression); opaque && opaque->getSourceExpr())
    return wordFor(opaque->getSourceExpr());
  if (const auto *dot = dyn_cast<PseudoObjectExpr>(expression); dot && dot->getResultExpr())
    return wordFor(dot->getResultExpr());
  if (const auto *send = dyn_cast<ObjCMessageExpr>(expression))
    return wordForSend(send);
  if (const auto *call = dyn_cast<CallExpr>(expression)) {
    const auto *callee = dyn_cast_or_null<NamedDecl>(call->getCalleeDecl());
    return callee && callee->getIdentifier() ? lowerCamel(callee->getName(), true) + "Result" : "callResult";
  }
  if (const auto *loan = dyn_cast<ObjCIndirectCopyRestoreExpr>(expression)) {
    const auto *address = dyn_cast<UnaryOperator>(loan->getSubExpr()->IgnoreParenCasts());
    const VarDecl *variable = address ? variableNamedBy(address->getSubExpr()) : nullptr;
    return joinWords("lent", variable ? variable->getName() : "object");
  }
  if (const auto *binary = dyn_cast<BinaryOperator>(expression)) {
    if (binary->isCommaOp())
      return wordFor(binary->getRHS());
    return binary->isAssignmentOp()                            ? "assigned"
           : binary->isComparisonOp() || binary->isLogicalOp() ? "condition"
           : binary->getOpcode() == BO_Add                     ? "sum"
           : binary->getOpcode() == BO_Sub                     ? "difference"
           : binary->getOpcode() == BO_Mul                     ? "product"
           : binary->getOpcode() == BO_Div                     ? "quotient"
           : binary->getOpcode() == BO_Rem                     ? "rest"
                                                               : "bits";
  }
  if (const auto *unary = dyn_cast<UnaryOperator>(expression); unary && unary->getOpcode() != UO_Deref)
    return unary->getOpcode() == UO_LNot ? "condition" : wordFor(unary->getSubExpr());
  if (isa<AbstractConditionalOperator>(expression))
    return joinWords("chosen", wordForType(expression->getType()));
  return wordForPlace(expression);
}

} // namespace unbracket
