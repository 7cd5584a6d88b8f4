#include "lower/c/FixedEnum.h"

#include "emit/Dialect.h"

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

Span spanOfTag(const Tokens &tokens, const TagDecl *tag) {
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

static Text writeTag(Emitter &out, const TagDecl *tag) {
  Span span = spanOfTag(out.tokens, tag);
  if (tag->getIdentifier() && !out.dialect.movesDeclarations())
    return out.inside(span, tag);
  unsigned open = out.tokens.span(tag->getBraceRange()).begin;
  Text attributes = out.inside({span.begin + 1, afterAttributes(out.tokens, span.begin + 1)}, tag);
  return out.text.format("$0 $1 $2 $3", tag->getKindName(), attributes, out.names.of(tag),
                         out.inside({open, span.end}, tag));
}

Text declareTag(Emitter &out, const TagDecl *tag) {
  if (!tag->isThisDeclarationADefinition())
    return tag->isEnum() ? nullptr : out.text.format("$0 $1;", tag->getKindName(), out.names.of(tag));
  Text definition = out.text.format("$0;", writeTag(out, tag));
  const auto *packing = tag->getAttr<MaxFieldAlignmentAttr>();
  if (!packing)
    return definition;
  return out.text.format("_Pragma(\"pack(push, $0)\")\n$1\n_Pragma(\"pack(pop)\")",
                         packing->getAlignment() / out.context.getCharWidth(), definition);
}

/// gcc would not convert an enumerator's value to the fixed type, and stops counting at the top of int.
static void indexEnumerator(Site &site, const EnumConstantDecl *enumerator, QualType type) {
  const llvm::APSInt &value = enumerator->getInitVal();
  const Expr *written = enumerator->getInitExpr();
  if (!written && !value.isRepresentableByInt64())
    return site.refuse(enumerator->getLocation(), "an enumerator this large without a value");
  if (!written) {
    Span name = site.tokens.span(enumerator->getLocation());
    if (!llvm::isInt<32>(value.getExtValue()))
      site.replace(name, enumerator->getDeclContext(), "enumerator", [enumerator](Emitter &out) {
        return out.text.format("$0 = $1LL", out.names.of(enumerator), enumerator->getInitVal().getExtValue());
      });
    return;
  }
  if (!llvm::APSInt::isSameValue(written->IgnoreImplicit()->EvaluateKnownConstInt(site.context), value))
    site.replace(site.tokens.span(written), enumerator->getDeclContext(), "enumerator", [written, type](Emitter &out) {
      return out.text.format("($0)($1)", out.types.declare(type), out.value(written));
    });
}

/// gcc does not count on past the top of a 32-bit type.
static void indexPlainEnum(Site &site, const EnumDecl *enumeration) {
  site.edits.number(static_cast<const DeclContext *>(enumeration));
  for (const EnumConstantDecl *enumerator : enumeration->enumerators())
    if (!enumerator->getInitExpr() && enumerator->getInitVal().isPowerOf2())
      indexEnumerator(site, enumerator, enumeration->getIntegerType());
}

void indexFixedEnum(Site &site, const EnumDecl *enumeration) {
  Span span = spanOfTag(site.tokens, enumeration);
  if (span.empty())
    return;
  if (!enumeration->isFixed())
    return indexPlainEnum(site, enumeration);
  QualType type = enumeration->getIntegerType();
  bool standsAlone = site.tokens[span.end].is(tok::semi);
  bool followsTypedef = span.begin > 0 && site.tokens[span.begin - 1].is(tok::kw_typedef);
  if (!enumeration->isThisDeclarationADefinition()) {
    // `enum Level : int;` declares nothing that is left.
    if (standsAlone)
      site.replaceTokens({span.begin - followsTypedef, span.end + 1}, "fixed enum", "");
    else
      site.replace(span, enumeration, "fixed enum",
                   [type](Emitter &out) { return out.text.code(out.types.declare(type)); });
    return;
  }

  site.edits.number(static_cast<const DeclContext *>(enumeration));
  for (const EnumConstantDecl *enumerator : enumeration->enumerators())
    indexEnumerator(site, enumerator, type);
  if (site.facts.regions.isHoisted(enumeration))
    return;
  span.begin -= followsTypedef;
  site.replace(span, enumeration, "fixed enum", [enumeration, type, standsAlone, followsTypedef](Emitter &out) {
    // In the middle of some other declaration, the definition is kept inside an expression of the right type.
    StringRef pattern = standsAlone ? "$0" : followsTypedef ? "$0;\ntypedef $1" : "__typeof__(($1)($0)0)";
    return out.text.format(pattern, writeTag(out, enumeration), out.types.declare(type));
  });
}

void indexEnumType(Site &site, EnumTypeLoc type) {
  const EnumDecl *enumeration = type.getDecl()->getDefinitionOrSelf();
  if (!enumeration->isFixed() || type.isDefinition())
    return;
  site.replaceSyntax(site.tokens.span(type.getSourceRange()), "fixed enum", [enumeration](Emitter &out) {
    return out.text.code(out.types.declare(enumeration->getIntegerType()));
  });
}

/// Whether the expression's value is at once converted to some other type, so that its own does not matter.
static bool isConverted(const Ancestry &ancestry) {
  size_t level = 0;
  while (isa_and_nonnull<ParenExpr, ImplicitCastExpr, FullExpr>(ancestry.at(level + 1).statement))
    ++level;
  const Stmt *operand = ancestry.at(level).statement;
  Ancestry::Level holder = ancestry.at(level + 1);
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

// To gcc 12 an enumerator is an int if its value fits one. To clang, only if all the values of its enum do.
void indexEnumeratorReference(Site &site, const DeclRefExpr *reference, const EnumConstantDecl *enumerator) {
  const auto *enumeration = cast<EnumDecl>(enumerator->getDeclContext());
  QualType type = enumeration->isFixed() || reference->getType()->isEnumeralType() ? enumeration->getIntegerType()
                                                                                   : reference->getType();
  if (type.isNull() || site.context.hasSameUnqualifiedType(type, site.context.IntTy))
    return;
  const llvm::APSInt &value = enumerator->getInitVal();
  if (!enumeration->isFixed() && !(value.isRepresentableByInt64() && llvm::isInt<32>(value.getExtValue())))
    return;
  if (!site.ancestry.isUnevaluated && (site.context.isPromotableIntegerType(type) || isConverted(site.ancestry)))
    return;
  site.replace(reference, "fixed enum", [reference, type](Emitter &out) {
    return out.text.format("(($0)$1)", out.types.declare(type), out.inside(reference));
  });
}

} // namespace unbracket
