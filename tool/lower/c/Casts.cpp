#include "lower/c/Casts.h"

#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket {

Text castTo(Emitter &out, QualType type, Text value) {
  // An enum may have no name, and C takes its integer type as the same.
  const EnumDecl *enumeration = type->getAsEnumDecl();
  if (enumeration && out.names.of(enumeration).empty() && !type->getAs<TypedefType>())
    type = enumeration->getIntegerType();
  return out.text.format("(($0)$1)", out.types.declareValue(type), value);
}

void spellType(Site &site, const Expr *expression, StringRef construct) {
  site.replace(expression, construct, [expression](Emitter &out) {
    bool needsParentheses = isa<BinaryOperator, AbstractConditionalOperator>(expression->IgnoreImplicit());
    return castTo(out, expression->getType(),
                  out.text.format(needsParentheses ? "($0)" : "$0", out.inside(expression)));
  });
}

bool spellValue(Site &site, const Expr *expression) {
  Expr::EvalResult result;
  if (expression->isInstantiationDependent() || !expression->EvaluateAsInt(result, site.context) ||
      result.Val.getInt().getBitWidth() > 64)
    return false;
  site.replace(expression, "constant", [type = expression->getType(), value = result.Val.getInt()](Emitter &out) {
    Text digits = out.text.code(llvm::toString(value, 10) + (value.isRepresentableByInt64() ? "" : "U"));
    return out.context.hasSameType(type, out.context.IntTy) && value.isNonNegative()
               ? digits
               : castTo(out, type.getCanonicalType(), digits);
  });
  return true;
}

bool isFromSystemMacro(const Site &site, const Stmt *node) {
  return site.source.macros.isInSystemMacroBody(site.tokens.find(node->getBeginLoc()));
}

} // namespace unbracket
