#include "lower/Expression.h"

#include "lower/Block.h"
#include "lower/Builtins.h"
#include "lower/Call.h"
#include "lower/CompoundLiteral.h"
#include "lower/DotSyntax.h"
#include "lower/FixedEnum.h"
#include "lower/Ivars.h"
#include "lower/Literals.h"
#include "lower/Locals.h"
#include "lower/Ownership.h"
#include "lower/SelectorIdentity.h"
#include "lower/Send.h"
#include "lower/cxx/Closures.h"
#include "lower/cxx/Templates.h"
#include "lower/cxx/Values.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

Text placeholderOf(Unit &unit, QualType type) {
  if (type->isVoidType())
    return unit.text.code("((void)0)");
  if (unit.isCxx())
    return unit.text.format("ub::value<$0>()",
                            type->isReferenceType() ? unit.types.declare(type) : unit.types.declareValue(type));
  return unit.text.format("(*($0)0)", unit.types.declare(type, "*"));
}

static bool isObject(QualType type) { return type->isObjCObjectPointerType() || type->isBlockPointerType(); }

/// Objective-C converts between objects and C pointers freely, but C wants a cast unless one side is `void *`.
static bool needsExplicitCast(const ImplicitCastExpr *cast) {
  QualType from = cast->getSubExpr()->getType();
  QualType to = cast->getType();
  if (cast->getCastKind() == CK_IntegralToPointer)
    return isObject(to);
  auto isCPointer = [](QualType type) { return type->isPointerType() && !type->isVoidPointerType(); };
  return (isObject(from) && isCPointer(to)) || (isCPointer(from) && isObject(to)) ||
         (from->isObjCSelType() != to->isObjCSelType() && isCPointer(from) && isCPointer(to));
}

static Text lowerImplicitCast(Unit &unit, const ImplicitCastExpr *cast) {
  if (Text converted = unit.isCxx() ? cxx::lowerCast(unit, cast) : nullptr)
    return converted;
  if (Text owned = lowerOwnershipCast(unit, cast))
    return owned;
  if (unit.isCxx() || !needsExplicitCast(cast))
    return unit.value(cast->getSubExpr());
  return unit.text.format("(($0)$1)", unit.types.declareValue(cast->getType()), unit.primary(cast->getSubExpr()));
}

/// The arithmetic of a compound assignment to a property.
static Text lowerMadeOperator(Unit &unit, const BinaryOperator *operation) {
  return unit.text.format("$0 $1 $2", unit.primary(operation->getLHS()), operation->getOpcodeStr(),
                          unit.primary(operation->getRHS()));
}

static Text lowerEncode(Unit &unit, const ObjCEncodeExpr *encode) {
  std::string encoding;
  unit.context.getObjCEncodingForType(encode->getEncodedType(), encoding);
  return unit.text.code(quoted(encoding));
}

static Text asTyped(Unit &unit, const Expr *literal, Text object) {
  return fromObject(unit, literal->getType(), object);
}

Text lowerExpression(Unit &unit, const Expr *expression) {
  Composer &text = unit.text;
  if (Text block = cxx::lowerLambdaConversion(unit, expression))
    return block;
  if (const Expr *operand = cxx::implicitOperandOf(expression))
    return unit.value(operand);
  switch (expression->getStmtClass()) {
  case Stmt::CXXOperatorCallExprClass: {
    const auto *operation = cast<CXXOperatorCallExpr>(expression);
    return text.format("$0 $1 $2", unit.primary(operation->getArg(0)), getOperatorSpelling(operation->getOperator()),
                       unit.primary(operation->getArg(1)));
  }
  case Stmt::ObjCMessageExprClass:
    return lowerSend(unit, cast<ObjCMessageExpr>(expression));
  case Stmt::PseudoObjectExprClass:
    return lowerDotSyntax(unit, cast<PseudoObjectExpr>(expression), false);
  case Stmt::ObjCIvarRefExprClass:
    return lowerIvarReference(unit, cast<ObjCIvarRefExpr>(expression));
  case Stmt::ObjCIsaExprClass:
    return text.format(cast<ObjCIsaExpr>(expression)->isArrow() ? "(*(Class *)$0)" : "(*(Class *)&$0)",
                       unit.primary(cast<ObjCIsaExpr>(expression)->getBase()));
  case Stmt::ObjCSelectorExprClass:
    return text.code(unit.symbols.selector(cast<ObjCSelectorExpr>(expression)->getSelector()));
  case Stmt::ObjCProtocolExprClass:
    return text.code(unit.symbols.protocolSlot(cast<ObjCProtocolExpr>(expression)->getProtocol()));
  case Stmt::ObjCEncodeExprClass:
    return lowerEncode(unit, cast<ObjCEncodeExpr>(expression));
  case Stmt::ObjCBoolLiteralExprClass:
    return text.format("(($0)$1)", unit.types.declareValue(expression->getType()),
                       static_cast<int>(cast<ObjCBoolLiteralExpr>(expression)->getValue()));
  case Stmt::ObjCStringLiteralClass:
    return asTyped(unit, expression, lowerString(unit, cast<ObjCStringLiteral>(expression)->getString()));
  case Stmt::ObjCBoxedExprClass:
    return asTyped(unit, expression, lowerBoxed(unit, cast<ObjCBoxedExpr>(expression)));
  case Stmt::ObjCArrayLiteralClass:
    return asTyped(unit, expression, lowerArray(unit, cast<ObjCArrayLiteral>(expression)));
  case Stmt::ObjCDictionaryLiteralClass:
    return asTyped(unit, expression, lowerDictionary(unit, cast<ObjCDictionaryLiteral>(expression)));
  case Stmt::ObjCAvailabilityCheckExprClass:
    return text.code("1"); // the `*` that every check ends with, because none can name this platform
  case Stmt::PredefinedExprClass:
    return text.code(quoted(cast<PredefinedExpr>(expression)->getFunctionName()->getBytes()));
  case Stmt::ImplicitCastExprClass:
    return lowerImplicitCast(unit, cast<ImplicitCastExpr>(expression));
  case Stmt::OpaqueValueExprClass:
    return unit.opaqueValues.lookup(cast<OpaqueValueExpr>(expression))();
  case Stmt::DeclRefExprClass:
    return lowerVariable(unit, cast<VarDecl>(cast<DeclRefExpr>(expression)->getDecl()));
  case Stmt::BinaryOperatorClass:
    return lowerMadeOperator(unit, cast<BinaryOperator>(expression));
  case Stmt::ParenExprClass:
    return text.format("($0)", unit.value(cast<ParenExpr>(expression)->getSubExpr()));
  case Stmt::IntegerLiteralClass:
    return text.format("$0", cast<IntegerLiteral>(expression)->getValue().getZExtValue());
  default:
    unit.refuse(expression->getExprLoc(), Twine("this expression (") + expression->getStmtClassName() + ")");
    return nullptr;
  }
}

/// What the construct is called, if the node always needs lowering.
static StringRef constructOf(const Expr *expression) {
  switch (expression->getStmtClass()) {
  case Stmt::ObjCMessageExprClass:
    return "send";
  case Stmt::PseudoObjectExprClass:
    return "dot syntax";
  case Stmt::ObjCIvarRefExprClass:
  case Stmt::ObjCIsaExprClass:
    return "ivar";
  case Stmt::ObjCSelectorExprClass:
    return "selector";
  case Stmt::ObjCProtocolExprClass:
    return "protocol";
  case Stmt::ObjCBoolLiteralExprClass:
    return "boolean";
  case Stmt::ObjCStringLiteralClass:
  case Stmt::ObjCBoxedExprClass:
  case Stmt::ObjCArrayLiteralClass:
  case Stmt::ObjCDictionaryLiteralClass:
    return "literal";
  case Stmt::BlockExprClass:
    return "block";
  case Stmt::ObjCAvailabilityCheckExprClass:
    return "availability";
  default:
    return "";
  }
}

static void indexReference(Unit &unit, const Ancestry &ancestry, const DeclRefExpr *reference) {
  if (unit.isCxx())
    return;
  const ValueDecl *declaration = reference->getDecl();
  if (const auto *enumerator = dyn_cast<EnumConstantDecl>(declaration))
    indexEnumeratorReference(unit, ancestry, reference, enumerator);
  const auto *variable = dyn_cast<VarDecl>(declaration);
  if (variable && variable->hasLocalStorage() &&
      (ancestry.isHoisted || unit.variables.isByReference(variable) ||
       unit.regions.reach(variable, ancestry.region) != Reach::ByName))
    unit.replace(reference, "captured variable", [&unit, variable] { return lowerVariable(unit, variable); });
}

/// Dot syntax takes in the parentheses around it, which may be a macro's own.
static Span spanToReplace(const Unit &unit, const Expr *expression) {
  const auto *dot = dyn_cast<PseudoObjectExpr>(expression);
  return unit.tokens.span(dot ? dot->getSyntacticForm()->IgnoreParens() : expression);
}

void indexExpression(Unit &unit, const Ancestry &ancestry, const Expr *expression) {
  auto lower = [&](StringRef construct) {
    unit.replace(spanToReplace(unit, expression), expression, construct,
                 [&unit, expression] { return lowerExpression(unit, expression); });
  };

  indexSelectorIdentity(unit, ancestry, expression);
  if (unit.isCxx()) {
    if (isa<ParenListExpr>(expression) || cxx::indexDependent(unit, ancestry, expression))
      return;
    cxx::indexValue(unit, ancestry, expression);
    cxx::indexLambda(unit, ancestry, expression);
  }
  indexOwnership(unit, ancestry, expression);
  if (StringRef construct = constructOf(expression); !construct.empty()) {
    if (ancestry.isUnevaluated)
      return unit.replace(expression, construct, [&unit, expression] {
        return placeholderOf(unit, expression->isLValue() && unit.isCxx()
                                       ? unit.context.getLValueReferenceType(expression->getType())
                                       : expression->getType());
      });
    if (ancestry.isDiscarded())
      unit.discarded.insert(expression);
    if (const auto *block = dyn_cast<BlockExpr>(expression))
      (unit.isCxx() ? cxx::indexBlock : indexBlock)(unit, ancestry, block);
    else
      lower(construct);
  } else if (isa<ObjCEncodeExpr>(expression)) {
    lower("encode");
  } else if (const auto *name = dyn_cast<PredefinedExpr>(expression)) {
    if (unit.isCxx() ? !isa_and_nonnull<FunctionDecl>(ancestry.function()) && name->getFunctionName()
                     : !isa_and_nonnull<FunctionDecl>(ancestry.function()) || ancestry.region || ancestry.isHoisted ||
                           name->getIdentKind() == PredefinedIdentKind::PrettyFunction)
      lower("function name");
  } else if (const auto *implicit = dyn_cast<ImplicitCastExpr>(expression)) {
    if (!unit.isCxx() && needsExplicitCast(implicit) && !implicit->isPartOfExplicitCast())
      lower("conversion");
  } else if (const auto *written = dyn_cast<CStyleCastExpr>(expression)) {
    indexDispatcherCast(unit, ancestry, written);
  } else if (const auto *reference = dyn_cast<DeclRefExpr>(expression)) {
    indexReference(unit, ancestry, reference);
  } else if (const auto *literal = dyn_cast<CompoundLiteralExpr>(expression)) {
    indexCompoundLiteral(unit, ancestry, literal);
  } else {
    if (const auto *call = dyn_cast<CallExpr>(expression))
      indexCall(unit, ancestry, call);
    indexBuiltin(unit, expression);
  }
}

} // namespace unbracket
