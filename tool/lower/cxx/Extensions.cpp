#include "lower/cxx/Extensions.h"

using namespace clang;

namespace unbracket::cxx {

void indexEnumTypedef(Unit &unit, const TypedefDecl *alias) {
  auto type = alias->getTypeSourceInfo()->getTypeLoc().getAsAdjusted<EnumTypeLoc>();
  Span span = unit.tokens.span(alias);
  if (!type || type.isDefinition() || span.empty() || type.getDecl()->getDeclName() != alias->getDeclName() ||
      unit.tokens.next(span.begin, tok::colon) >= span.end)
    return;
  unit.replaceTokens(Span::at(span.begin), "fixed enum", "");
  unit.replaceTokens(unit.tokens.span(alias->getLocation()), "fixed enum", "");
}

/// g++ takes designators only for a struct's own members, in their order.
static bool isBeyondGxx(const InitListExpr *written) {
  int previous = -1;
  for (const Expr *element : written->inits()) {
    const auto *designated = dyn_cast<DesignatedInitExpr>(element);
    if (!designated)
      continue;
    const DesignatedInitExpr::Designator &first = *designated->getDesignator(0);
    if (designated->size() > 1 || !first.isFieldDesignator() || !first.getFieldDecl() ||
        std::exchange(previous, first.getFieldDecl()->getFieldIndex()) >= static_cast<int>(first.getFieldDecl()->getFieldIndex()))
      return true;
  }
  return false;
}

static Text inOrder(Unit &unit, const Expr *element) {
  const auto *list = dyn_cast_or_null<InitListExpr>(element);
  if (!element || isa<ImplicitValueInitExpr>(element) || (!list && unit.tokens.span(element).empty()))
    return unit.text.code("{}");
  if (isa<DesignatedInitUpdateExpr>(element))
    unit.refuse(element->getExprLoc(), "a designator that overrides part of an earlier initializer");
  if (!list)
    return unit.value(element);
  Text elements = unit.text.join(llvm::map_to_vector(list->inits(), [&](const Expr *inner) { return inOrder(unit, inner); }), ", ");
  const FieldDecl *chosen = list->getInitializedFieldInUnion();
  return chosen && elements && chosen->getIdentifier() ? unit.text.format("{.$0 = $1}", chosen->getName(), elements) : unit.text.format("{$0}", elements);
}

void indexDesignators(Unit &unit, const InitListExpr *list) {
  const InitListExpr *written = list->getSyntacticForm() ? list->getSyntacticForm() : list;
  const InitListExpr *meant = list->isSemanticForm() ? list : list->getSemanticForm();
  if (!list->isInstantiationDependent() && isBeyondGxx(written))
    unit.replace(list, "designators", [&unit, meant] { return inOrder(unit, meant); });
}

} // namespace unbracket::cxx
