#include "lower/FixedEnum.h"

#include "clang/AST/Attr.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

static unsigned afterAttributes(const Tokens &tokens, unsigned token) {
  while (tokens[token].is(tok::kw___attribute))
    token = tokens.afterMatch(token + 1);
  return token;
}

/// The token after the tag's name, or where that would be.
static unsigned afterName(const Tokens &tokens, unsigned keyword) {
  unsigned name = afterAttributes(tokens, keyword + 1);
  return tokens[name].is(tok::identifier) ? name + 1 : name;
}

Span spanOfTag(const Unit &unit, const TagDecl *tag) {
  const Tokens &tokens = unit.tokens;
  unsigned keyword = tokens.find(tag->getInnerLocStart());
  if (keyword == NoIndex)
    return {};
  if (tag->getBraceRange().isValid())
    return {keyword, afterAttributes(tokens, tokens.span(tag->getBraceRange()).end)};
  const auto *enumeration = dyn_cast<EnumDecl>(tag);
  unsigned end = afterName(tokens, keyword);
  if (enumeration && enumeration->getIntegerTypeSourceInfo())
    end = std::max(end, tokens.span(enumeration->getIntegerTypeRange()).end);
  return {keyword, end};
}

static Text writeTag(Unit &unit, const TagDecl *tag) {
  Span span = spanOfTag(unit, tag);
  if (unit.isCxx() && tag->getIdentifier())
    return unit.inside(span, tag);
  unsigned open = unit.tokens.span(tag->getBraceRange()).begin;
  Text attributes = unit.inside({span.begin + 1, afterAttributes(unit.tokens, span.begin + 1)}, tag);
  return unit.text.format("$0 $1 $2 $3", tag->getKindName(), attributes, unit.names.of(tag),
                          unit.inside({open, span.end}, tag));
}

Text declareTag(Unit &unit, const TagDecl *tag) {
  if (!tag->isThisDeclarationADefinition())
    return tag->isEnum() ? nullptr : unit.text.format("$0 $1;", tag->getKindName(), unit.names.of(tag));
  Text definition = unit.text.format("$0;", writeTag(unit, tag));
  const auto *packing = tag->getAttr<MaxFieldAlignmentAttr>();
  if (!packing)
    return definition;
  return unit.text.format("_Pragma(\"pack(push, $0)\")\n$1\n_Pragma(\"pack(pop)\")",
                          packing->getAlignment() / unit.context.getCharWidth(), definition);
}

/// gcc would not convert an enumerator's value to the fixed type, and stops counting at the top of int.
static void indexEnumerator(Unit &unit, const EnumConstantDecl *enumerator, QualType type) {
  const llvm::APSInt &value = enumerator->getInitVal();
  const Expr *written = enumerator->getInitExpr();
  if (!written && !value.isRepresentableByInt64())
    return unit.refuse(enumerator->getLocation(), "an enumerator this large without a value");
  if (!written) {
    Span name = unit.tokens.span(enumerator->getLocation());
    if (!llvm::isInt<32>(value.getExtValue()))
      unit.replace(name, enumerator->getDeclContext(), "enumerator", [&unit, enumerator] {
        return unit.text.format("$0 = $1LL", unit.names.of(enumerator), enumerator->getInitVal().getExtValue());
      });
    return;
  }
  if (!llvm::APSInt::isSameValue(written->IgnoreImplicit()->EvaluateKnownConstInt(unit.context), value))
    unit.replace(unit.tokens.span(written), enumerator->getDeclContext(), "enumerator", [&unit, written, type] {
      return unit.text.format("($0)($1)", unit.types.declare(type), unit.value(written));
    });
}

void indexFixedEnum(Unit &unit, const EnumDecl *enumeration) {
  Span span = spanOfTag(unit, enumeration);
  if (!enumeration->isFixed() || span.empty())
    return;
  QualType type = enumeration->getIntegerType();
  bool standsAlone = unit.tokens[span.end].is(tok::semi);
  bool followsTypedef = span.begin > 0 && unit.tokens[span.begin - 1].is(tok::kw_typedef);
  if (!enumeration->isThisDeclarationADefinition()) {
    // `enum Level : int;` declares nothing that is left.
    if (standsAlone)
      unit.replaceTokens({span.begin - followsTypedef, span.end + 1}, "fixed enum", "");
    else
      unit.replace(span, enumeration, "fixed enum", [&unit, type] { return unit.text.code(unit.types.declare(type)); });
    return;
  }

  unit.number(static_cast<const DeclContext *>(enumeration));
  for (const EnumConstantDecl *enumerator : enumeration->enumerators())
    indexEnumerator(unit, enumerator, type);
  if (unit.hoisted.contains(enumeration))
    return;
  span.begin -= followsTypedef;
  unit.replace(span, enumeration, "fixed enum", [&unit, enumeration, type, standsAlone, followsTypedef] {
    // In the middle of some other declaration, the definition is kept inside an expression of the right type.
    StringRef pattern = standsAlone ? "$0" : followsTypedef ? "$0;\ntypedef $1" : "__typeof__(($1)($0)0)";
    return unit.text.format(pattern, writeTag(unit, enumeration), unit.types.declare(type));
  });
}

void indexEnumType(Unit &unit, EnumTypeLoc type) {
  const EnumDecl *enumeration = type.getDecl()->getDefinitionOrSelf();
  if (!enumeration->isFixed() || type.isDefinition())
    return;
  unit.renderer.add(unit.tokens.span(type.getSourceRange()), Renderer::LastOrder, "fixed enum",
                    [&unit, enumeration] { return unit.text.code(unit.types.declare(enumeration->getIntegerType())); });
}

/// Whether the expression's value is at once converted to some other type, so that its own does not matter.
static bool isConverted(const Ancestry &ancestry) {
  size_t level = 0;
  while (isa_and_nonnull<ParenExpr, ImplicitCastExpr, FullExpr>(ancestry.at(level + 1).statement))
    ++level;
  const Stmt *operand = ancestry.at(level).statement;
  Ancestry::Step holder = ancestry.at(level + 1);
  if (const auto *variable = dyn_cast_or_null<VarDecl>(holder.declaration))
    return !variable->getType()->getContainedAutoType();
  if (!holder.statement)
    return holder.declaration != nullptr;
  if (const auto *binary = dyn_cast<BinaryOperator>(holder.statement)) {
    const Expr *other = operand == binary->getLHS() ? binary->getRHS() : binary->getLHS();
    const auto *reference = dyn_cast<DeclRefExpr>(other->IgnoreParenImpCasts());
    bool isOtherTyped =
        !isa<ImplicitCastExpr>(other) || cast<ImplicitCastExpr>(other)->getCastKind() == CK_LValueToRValue;
    return binary->getOpcode() == BO_Assign ||
           (binary->isEqualityOp() && isOtherTyped && !(reference && isa<EnumConstantDecl>(reference->getDecl())));
  }
  if (const auto *send = dyn_cast<ObjCMessageExpr>(holder.statement))
    return send->getMethodDecl() && !send->getMethodDecl()->isVariadic();
  if (const auto *call = dyn_cast<CallExpr>(holder.statement))
    return call->getDirectCallee() && call->getDirectCallee()->hasWrittenPrototype() &&
           !call->getDirectCallee()->isVariadic();
  return isa<ReturnStmt, CaseStmt, InitListExpr, DesignatedInitExpr, ExplicitCastExpr, PseudoObjectExpr>(
      holder.statement);
}

// In C an enumerator is an int if its value fits one.
void indexEnumeratorReference(Unit &unit, const Ancestry &ancestry, const DeclRefExpr *reference,
                              const EnumConstantDecl *enumerator) {
  const auto *enumeration = cast<EnumDecl>(enumerator->getDeclContext());
  QualType type = enumeration->getIntegerType();
  if (!enumeration->isFixed() || unit.context.hasSameUnqualifiedType(type, unit.context.IntTy))
    return;
  if (!ancestry.isUnevaluated && (unit.context.isPromotableIntegerType(type) || isConverted(ancestry)))
    return;
  unit.replace(reference, "fixed enum", [&unit, reference, type] {
    return unit.text.format("(($0)$1)", unit.types.declare(type), unit.inside(reference));
  });
}

} // namespace unbracket
