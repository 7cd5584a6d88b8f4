#include "dialect/cxx/DotSyntax.h"

#include "analysis/MadeNodes.h"
#include "dialect/cxx/Sequence.h"
#include "lower/arc/Ownership.h"

using namespace clang;

namespace unbracket::cxx {

Text lowerDotSyntax(Emitter &out, const PseudoObjectExpr *expression, bool isRetained) {
  Sequence sequence(out);
  unsigned count = 0;
  for (const Expr *semantic : expression->semantics()) {
    const auto *opaque = dyn_cast<OpaqueValueExpr>(semantic);
    if (!opaque || !out.facts.effects.isKept(opaque))
      continue;
    bool isBase = semantic == expression->getSemanticExpr(0) && opaque->getType()->isObjCObjectPointerType();
    std::string name = isBase ? "object" : count++ ? "value" + std::to_string(count) : "value";
    Text variable = sequence.keep(opaque->getType(), name, out.value(opaque->getSourceExpr()));
    out.scope.declaration.bindings[semantic] = variable;
  }

  const Expr *last = lastActionOf(expression);
  const Expr *result = out.facts.isDiscarded(expression) ? nullptr : expression->getResultExpr();
  if (!result)
    return sequence.finish(out.value(last));
  if (result != last)
    sequence.add(out.text.format("$0;", out.value(last)));
  // A lambda's result must not lean on the temporaries inside it.
  bool needsOwner = out.facts.usesArc && !sequence.isEmpty() && !isRetained &&
                    result->getType()->isObjCRetainableType() &&
                    !result->getType()->isObjCARCImplicitlyUnretainedType();
  Text written = isRetained ? retained(out, result) : out.value(result);
  return needsOwner ? out.text.format("$0.get()", sequence.finish(out.text.format("ub::own($0)", written)))
                    : sequence.finish(written);
}

} // namespace unbracket::cxx
