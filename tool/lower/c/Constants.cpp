#include "lower/c/Constants.h"

#include "emit/Dialect.h"

using namespace clang;

namespace unbracket {

static std::string spell(const llvm::APSInt &value) {
  return llvm::toString(value, 10) + (value.isRepresentableByInt64() ? "" : "U");
}

void foldConstant(Site &site, const Expr *expression) {
  Expr::EvalResult result;
  Span span = site.tokens.span(expression->IgnoreImplicit());
  if (site.dialect.isConstant(site, expression->IgnoreImplicit()) || !expression->EvaluateAsInt(result, site.context) ||
      site.source.macros.isInSystemMacroBody(span.begin) || !site.edits.number(expression))
    return;
  site.replace(
      span, expression, "constant", [value = spell(result.Val.getInt())](Emitter &out) { return out.text.code(value); },
      Layer::List);
}

void indexConstantVariable(Site &site, const DeclRefExpr *reference, const VarDecl *variable) {
  site.replace(reference, "constant", [variable](Emitter &out) {
    const APValue *value = variable->evaluateValue();
    Text written = nullptr;
    if (value && value->isInt()) {
      written = out.text.code(spell(value->getInt()));
    } else if (value && value->isFloat() && value->getFloat().isFinite()) {
      char digits[64];
      value->getFloat().convertToHexString(digits, 0, false, llvm::APFloat::rmNearestTiesToEven);
      written = out.text.format("$0L", StringRef(digits));
    } else {
      written =
          isa<InitListExpr>(variable->getInit()) ? out.value(variable->getInit()) : out.primary(variable->getInit());
    }
    return out.text.format("(($0)$1)", out.types.declareValue(variable->getType()), written);
  });
}

} // namespace unbracket
