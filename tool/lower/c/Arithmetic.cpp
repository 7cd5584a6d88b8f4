#include "lower/c/Arithmetic.h"

#include "lower/c/Casts.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace unbracket {

static void indexLiteral(Site &site, const IntegerLiteral *literal) {
  Span span = site.tokens.span(literal);
  if (span.empty() || site.tokens[span.begin].isNot(tok::numeric_constant))
    return;
  StringRef spelling = site.tokens.spelling(site.tokens[span.begin]);
  const llvm::APInt value = literal->getValue();
  if (spelling.starts_with_insensitive("0o"))
    site.replace(literal, "constant", [spelling](Emitter &out) { return out.text.format("0$0", spelling.substr(2)); });
  // gcc makes a decimal number that fits no signed type an __int128.
  else if (value.getActiveBits() == 64 && spelling.front() != '0' && !spelling.contains_insensitive('u'))
    site.replace(literal, "constant",
                 [value](Emitter &out) { return out.text.format("$0ULL", llvm::toString(value, 10, false)); });
}

static bool isHalfArithmetic(const Stmt *node) {
  const auto *binary = dyn_cast_or_null<BinaryOperator>(node);
  const auto *unary = dyn_cast_or_null<UnaryOperator>(node);
  bool isArithmetic =
      (binary && (binary->isAdditiveOp() || binary->isMultiplicativeOp())) || (unary && unary->isArithmeticOp());
  return isArithmetic && cast<Expr>(node)->getType()->isFloat16Type();
}

/// Both compute with halves in float. Clang rounds where the arithmetic ends, and gcc only at a cast or a store.
static bool endsHalfArithmetic(const Ancestry &ancestry) {
  if (!isHalfArithmetic(ancestry.at(0).statement))
    return false;
  size_t level = 1;
  while (isa_and_nonnull<ParenExpr>(ancestry.at(level).statement))
    ++level;
  return !isHalfArithmetic(ancestry.at(level).statement);
}

static bool isBeyondGcc(const ImplicitCastExpr *conversion) {
  QualType from = conversion->getSubExpr()->getType();
  if (conversion->isPartOfExplicitCast())
    return false;
  // __fp16 is written as _Float16, which is not promoted.
  if (conversion->getCastKind() == CK_FloatingCast)
    return from->isHalfType();
  const auto *source = from->getAs<VectorType>();
  const auto *target = conversion->getType()->getAs<VectorType>();
  return conversion->getCastKind() == CK_BitCast && source && target &&
         source->getElementType().getCanonicalType() != target->getElementType().getCanonicalType();
}

static bool differsInGcc(const UnaryExprOrTypeTraitExpr *question, const ASTContext &context) {
  QualType type = question->getTypeOfArgument();
  if (question->getKind() != UETT_AlignOf && question->getKind() != UETT_PreferredAlignOf)
    return question->getKind() != UETT_SizeOf;
  // gcc's _Alignof stops at what the CPU's registers need, though it lays a vector out as clang does.
  constexpr unsigned LargestCommonAlignment = 128;
  return type->isFunctionType() || (question->getKind() == UETT_AlignOf && !type->isIncompleteType() &&
                                    context.getTypeAlign(type) > LargestCommonAlignment);
}

static void indexQuestion(Site &site, const UnaryExprOrTypeTraitExpr *question) {
  if (!differsInGcc(question, site.context) || spellValue(site, question))
    return;
  if (question->getKind() != UETT_CountOf || question->isArgumentType())
    return site.refuse(question->getExprLoc(), "this operator on a variable-length array, which gcc lacks; use sizeof");
  site.replace(question, "builtin", [array = question->getArgumentExpr()](Emitter &out) {
    return out.text.format("(sizeof $0 / sizeof(__typeof__($0[0])))", out.primary(array));
  });
}

static void indexBitCast(Site &site, const BuiltinBitCastExpr *conversion) {
  site.replace(conversion, "builtin", [conversion](Emitter &out) {
    return out.text.format("UB_BIT_CAST($0, $1)", out.types.declareValue(conversion->getType()),
                           out.primary(conversion->getSubExpr()));
  });
}

void indexArithmetic(Site &site, const Expr *expression) {
  const auto *conversion = dyn_cast<ImplicitCastExpr>(expression);
  bool needsCast = (conversion && isBeyondGcc(conversion)) || endsHalfArithmetic(site.ancestry);
  if ((!needsCast && !isa<IntegerLiteral, UnaryExprOrTypeTraitExpr, BuiltinBitCastExpr>(expression)) ||
      isFromSystemMacro(site, expression))
    return;
  if (needsCast)
    spellType(site, expression, "conversion");
  else if (const auto *literal = dyn_cast<IntegerLiteral>(expression))
    indexLiteral(site, literal);
  else if (const auto *question = dyn_cast<UnaryExprOrTypeTraitExpr>(expression))
    indexQuestion(site, question);
  else
    indexBitCast(site, cast<BuiltinBitCastExpr>(expression));
}

} // namespace unbracket
