#include "lower/arc/Return.h"

#include "emit/Dialect.h"
#include "lower/arc/Ownership.h"

using namespace clang;

namespace unbracket {

Text returnOwned(Emitter &out, const Result &result, Text value) {
  if (result.isAutoreleased) {
    Text object = asObject(out, result.type, value);
    value = out.dialect.fromObject(out, result.type,
                                   result.pool ? out.text.format("($0 = $1)", out.names.local("returned"), object)
                                               : out.text.format("ub_autorelease_returned($0)", object));
  }
  return out.text.format("return $0;", value);
}

Text returnedValue(Emitter &out, const Result &result, const Expr *written) {
  const Expr *bare = unretained(written);
  return out.value(bare && !result.isRetained ? bare : written);
}

static Text lowerReturn(Emitter &out, const Expr *written, const Result &result) {
  const Expr *bare = unretained(written);
  ReturnPlan plan =
      result.isRetained ? out.facts.ownership.planReturn(bare, out.scope.region, result.isAutoreleased) : ReturnPlan();
  if (plan.kind == ReturnPlan::Lend)
    return out.text.format("return $0;", out.value(bare));
  if (plan.kind == ReturnPlan::Retain)
    return returnOwned(out, result, returnedValue(out, result, written));
  Text address = out.dialect.addressOfObject(out, plan.local->getType(), out.text.code(out.names.of(plan.local)));
  return returnOwned(out, result, out.dialect.fromObject(out, result.type, out.text.format("ub_take($0)", address)));
}

void indexReturn(Site &site, const ReturnStmt *jump) {
  const Expr *value = jump->getRetValue();
  if (!value)
    return;
  Result result = Result::of(site.ancestry);
  if (value->isTypeDependent()) {
    if (result.isRetained)
      site.replace(jump, "return", [value, result](Emitter &out) {
        return returnOwned(out, result, out.dialect.fromObject(out, result.type, retained(out, value)));
      });
  } else if (unretained(value)) {
    site.replace(jump, "return", [value, result](Emitter &out) { return lowerReturn(out, value, result); });
  } else if (site.facts.options.inlinesAcrossFiles && !site.facts.usesArc && result.type->isObjCRetainableType() &&
             site.facts.effects.of(site.ancestry.function()->getBody()).writesMemory) {
    site.replace(jump, "return", [value, type = result.type](Emitter &out) {
      Text object = out.text.format("ub_unclaimed($0)", asObject(out, type, out.value(value)));
      return out.text.format("return $0;", out.dialect.fromObject(out, type, object));
    });
  }
}

} // namespace unbracket
