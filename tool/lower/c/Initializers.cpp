#include "lower/c/Initializers.h"

#include "lower/c/Casts.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

/// A member that is given a whole value, and then a new value for one of its parts. gcc would zero the other parts.
static const Expr *findOverride(const InitListExpr *list) {
  for (const Expr *element : list->inits()) {
    const auto *update = dyn_cast_or_null<DesignatedInitUpdateExpr>(element);
    if (update && !isa<StringLiteral, ObjCEncodeExpr>(update->getBase()->IgnoreParenImpCasts()))
      return update->getBase();
    const auto *inner = dyn_cast_or_null<InitListExpr>(element);
    if (const Expr *found = inner ? findOverride(inner) : nullptr)
      return found;
  }
  return nullptr;
}

/// The bytes that an #embed stands for. Clang has made a string of them if they fill an array of characters.
static std::optional<StringRef> embeddedBytes(const Tokens &tokens, const Expr *element) {
  if (const auto *embed = dyn_cast<EmbedExpr>(element->IgnoreImplicit()))
    return embed->getDataStringLiteral()->getBytes();
  const auto *string = dyn_cast<StringLiteral>(element->IgnoreImplicit());
  return string && tokens.span(string).empty() ? std::optional(string->getBytes()) : std::nullopt;
}

static Text writeBytes(Emitter &out, StringRef bytes) {
  constexpr size_t BytesInALine = 20;
  SmallVector<Text> lines;
  for (; !bytes.empty(); bytes = bytes.substr(BytesInALine))
    lines.push_back(out.text.code(llvm::join(
        llvm::map_range(bytes.take_front(BytesInALine).bytes(), [](unsigned byte) { return std::to_string(byte); }),
        ", ")));
  return out.text.join(lines, ",\n");
}

static Text writeElement(Emitter &out, const Expr *element, const InitListExpr *list) {
  if (std::optional<StringRef> bytes = embeddedBytes(out.tokens, element))
    return writeBytes(out, *bytes);
  if (Span span = out.tokens.span(element); !span.empty())
    return out.inside(span, list);
  // What the directive's `prefix` and `suffix` add has no tokens.
  std::optional<llvm::APSInt> value = element->getIntegerConstantExpr(out.context);
  if (!value)
    out.refuse(element->getExprLoc(), "a parameter of #embed that adds anything but integers");
  return value ? out.text.code(llvm::toString(*value, 10)) : nullptr;
}

void indexEmbedding(Site &site, const InitListExpr *list) {
  const InitListExpr *written = list->isSyntacticForm() ? list : list->getSyntacticForm();
  if (llvm::none_of(written->inits(), [&](const Expr *element) { return embeddedBytes(site.tokens, element); }))
    return;
  site.replace(list, "constant", [written](Emitter &out) {
    auto elements =
        llvm::map_to_vector(written->inits(), [&](const Expr *element) { return writeElement(out, element, written); });
    return out.text.format("{\n  $0\n}", out.text.join(elements, ",\n"));
  });
}

/// gcc 12 gives a variable-length array no initializer, so one more declarator clears it.
static void indexClearedArray(Site &site, const InitListExpr *list) {
  const auto *array = dyn_cast_or_null<VarDecl>(site.ancestry.at(1).declaration);
  Span braces = site.tokens.span(list);
  if (!array || braces.empty() || array->getType().isDestructedType())
    return;
  StringRef name = site.names.global(array->getName() + "_cleared");
  site.replaceSyntax({braces.begin - 1, braces.end}, "declaration", [array, name](Emitter &out) {
    return out.text.format(", *$0 UB_UNUSED = __builtin_memset($1, 0, sizeof $1)", name,
                           out.text.token(out.names.of(array), array->getLocation()));
  });
}

void indexStaticValue(Site &site, const Expr *expression) {
  const auto *binary = dyn_cast<BinaryOperator>(expression);
  const auto *load = dyn_cast<ImplicitCastExpr>(expression);
  const Expr *place = load && load->getCastKind() == CK_LValueToRValue ? load->getSubExpr()->IgnoreParens() : nullptr;
  const auto *member = dyn_cast_or_null<MemberExpr>(place);
  bool isBeyondGcc = (binary && binary->isCommaOp()) || isa<StmtExpr>(expression) ||
                     isa_and_nonnull<UnaryOperator>(place) || (member && member->isArrow());
  if (isBeyondGcc && site.ancestry.isInStaticInitializer() && !site.ancestry.isUnevaluated &&
      expression->getType()->isIntegerType() && !isFromSystemMacro(site, expression))
    spellValue(site, expression);
}

void indexBraces(Site &site, const InitListExpr *list) {
  indexEmbedding(site, list);
  const InitListExpr *meant = list->isSemanticForm() ? list : list->getSemanticForm();
  QualType type = meant->getType();
  if (const auto *complex = type->getAs<ComplexType>(); complex && meant->getNumInits() == 2) {
    site.replace(list, "conversion", [meant, part = complex->getElementType()](Emitter &out) {
      Text real = castTo(out, part, out.primary(meant->getInit(0)));
      Text imaginary = castTo(out, part, out.primary(meant->getInit(1)));
      return out.text.format(part->isIntegerType() ? "{$0 + $1 * 1i}" : "{__builtin_complex($0, $1)}", real, imaginary);
    });
  } else if (type->isVariableArrayType()) {
    indexClearedArray(site, list);
  } else if (type->isScalarType() && meant->getNumInits() == 0 && !type.isDestructedType()) {
    site.replaceTokens(site.tokens.span(list), "constant", "{0}");
  } else if (const Expr *whole =
                 isa_and_nonnull<InitListExpr>(site.ancestry.parent()) ? nullptr : findOverride(meant)) {
    site.refuse(whole->getExprLoc(), "an initializer that sets a whole member and then a part of it; assign the part");
  }
}

} // namespace unbracket
