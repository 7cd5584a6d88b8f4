#include "dialect/c/CDialect.h"

#include "analysis/MadeNodes.h"
#include "dialect/c/Conversions.h"
#include "dialect/c/Locals.h"
#include "lower/arc/Aggregates.h"
#include "lower/arc/Ownership.h"
#include "lower/objc/Expression.h"

using namespace clang;

namespace unbracket {

// Those of a framework are many, so each waits until some code names it.
Text CDialect::declareClass(Emitter &out, const NamedDecl *declaration) const {
  constexpr StringRef Specifiers = "typedef struct objc_object";
  if (!out.source.manager.isInSystemHeader(declaration->getLocation()))
    return out.text.format("$0 $1;", Specifiers, declaration->getName());
  out.symbols.declareWhereNeeded(declaration->getName(), Specifiers);
  return nullptr;
}

Text CDialect::variable(Emitter &out, const VarDecl *variable) const { return lowerVariable(out, variable); }

Text CDialect::objectIn(Emitter &out, const VarDecl *variable) const { return lowerVariable(out, variable); }

Text CDialect::declareLocal(Emitter &out, const VarDecl *variable) const {
  return needsLowering(out.facts, variable) ? unbracket::declareLocal(out, variable) : nullptr;
}

Text CDialect::declareWithValue(Emitter &out, const VarDecl *variable, Text value) const {
  return unbracket::declareWithValue(out, variable, value);
}

Text CDialect::assignUnowned(Emitter &out, QualType type, Text place, Text value) const {
  switch (lifetimeOf(type)) {
  case Lifetime::Strong:
    return out.text.format("ub_store_strong($0, $1)", addressOfObject(out, type, place), value);
  case Lifetime::Weak:
    return out.text.format("ub_store_weak($0, $1)", addressOfObject(out, type, place), value);
  case Lifetime::Autoreleasing:
    return out.text.format("($0 = ub_autorelease(ub_retain($1)))", place, value);
  default:
    return out.text.format("($0 = $1)", place, value);
  }
}

Text CDialect::destroy(Emitter &out, QualType type, Text place) const { return unbracket::destroy(out, type, place); }

Text CDialect::writeNode(Emitter &out, const Expr *node) const {
  const auto *cast = dyn_cast<ImplicitCastExpr>(node);
  return cast ? lowerImplicitCast(out, cast) : lowerExpression(out, node);
}

// Steps have done all but the last part.
Text CDialect::dotSyntax(Emitter &out, const PseudoObjectExpr *expression, bool isRetained) const {
  const Expr *result = out.facts.isDiscarded(expression) ? nullptr : expression->getResultExpr();
  if (!result)
    return out.value(lastActionOf(expression));
  return isRetained ? retained(out, result) : isa<OpaqueValueExpr>(result) ? out.primary(result) : out.value(result);
}

Text CDialect::placeholder(Emitter &out, const Expr *model) const {
  return model->getType()->isVoidType() ? out.text.code("((void)0)")
                                        : out.text.format("(*($0)0)", out.types.declare(model->getType(), "*"));
}

// Only a pointer with the NSObject attribute has another type than id.
Text CDialect::fromObject(Emitter &out, QualType type, Text object) const {
  return type->isPointerType() ? out.text.format("(($0)$1)", out.types.declareValue(type), object) : object;
}

Text CDialect::claim(Emitter &out, const Expr *, Text result) const { return out.text.format("ub_claim($0)", result); }

Text CDialect::addressOfObject(Emitter &out, QualType type, Text place) const {
  return out.text.format(type->isPointerType() || type.isVolatileQualified() ? "(ub_id *)$0" : "$0",
                         out.text.addressOf(place));
}

Text CDialect::addressOfWeak(Emitter &out, QualType type, Text place) const {
  return addressOfObject(out, type, place);
}

// Under ARC a step holds it. Code that counts by hand gets what it loads from a weak variable autoreleased.
Text CDialect::temporary(Emitter &out, QualType type, Text owned) const {
  return fromObject(out, type, out.text.format("ub_autorelease($0)", owned));
}

Text CDialect::array(Emitter &out, QualType element, Text elements) const {
  return out.text.format("(($0){$1})", out.types.declareValue(element, "[]"), elements);
}

Text CDialect::rethrow(Emitter &out) const { return out.text.code("ub_rethrow();"); }

// Each operand whose place in the order matters is a step already.
Text CDialect::inOrder(Emitter &out, ArrayRef<Operand> operands, StringRef, Consumer use) const {
  return use(llvm::map_to_vector(operands, [&](const Operand &operand) { return out.value(operand); }));
}

} // namespace unbracket
