#include "dialect/cxx/Extensions.h"

#include "clang/AST/DeclCXX.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace unbracket::cxx {

void indexEnumTypedef(Site &site, const TypedefDecl *alias) {
  auto type = alias->getTypeSourceInfo()->getTypeLoc().getAsAdjusted<EnumTypeLoc>();
  Span span = site.tokens.span(alias);
  if (!type || type.isDefinition() || span.empty() || type.getDecl()->getDeclName() != alias->getDeclName() ||
      site.tokens.next(span.begin, tok::colon) >= span.end)
    return;
  site.replaceTokens(Span::at(span.begin), "fixed enum", "");
  site.replaceTokens(site.tokens.span(alias->getLocation()), "fixed enum", "");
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
        std::exchange(previous, first.getFieldDecl()->getFieldIndex()) >=
            static_cast<int>(first.getFieldDecl()->getFieldIndex()))
      return true;
  }
  return false;
}

static Text inOrder(Emitter &out, const Expr *element) {
  const auto *list = dyn_cast_or_null<InitListExpr>(element);
  if (!element || isa<ImplicitValueInitExpr>(element) || (!list && out.tokens.span(element).empty()))
    return out.text.code("{}");
  if (isa<DesignatedInitUpdateExpr>(element))
    out.refuse(element->getExprLoc(), "a designator that overrides part of an earlier initializer");
  if (!list)
    return out.value(element);
  Text elements =
      out.text.join(llvm::map_to_vector(list->inits(), [&](const Expr *inner) { return inOrder(out, inner); }), ", ");
  const FieldDecl *chosen = list->getInitializedFieldInUnion();
  return chosen && elements && chosen->getIdentifier() ? out.text.format("{.$0 = $1}", chosen->getName(), elements)
                                                       : out.text.format("{$0}", elements);
}

void indexDesignators(Site &site, const InitListExpr *list) {
  const InitListExpr *written = list->getSyntacticForm() ? list->getSyntacticForm() : list;
  const InitListExpr *meant = list->isSemanticForm() ? list : list->getSemanticForm();
  if (!list->isInstantiationDependent() && isBeyondGxx(written))
    site.replace(list, "designators", [meant](Emitter &out) { return inOrder(out, meant); });
}

void indexRecord(Site &site, const RecordDecl *record) {
  if (record->getDeclContext()->getRedeclContext()->isTranslationUnit() && record->getIdentifier() &&
      llvm::is_contained({"objc_object", "objc_class"}, record->getName()))
    site.replaceTokens(site.tokens.span(record->getBraceRange()), "built-in type", "");
}

void indexConstant(Site &site, const VarDecl *variable) {
  if (!variable->isConstexpr() || !variable->getType()->isObjCRetainableType() || !variable->getTypeSourceInfo())
    return;
  Span head = site.tokens.span({variable->getBeginLoc(), variable->getLocation()});
  for (unsigned token = head.begin; token < head.end; ++token)
    if (site.tokens[token].is(tok::kw_constexpr))
      site.replaceTokens(Span::at(token), "constant",
                         variable->isStaticDataMember() && !variable->isInlineSpecified() ? "inline" : "");
  if (!head.empty() && !variable->getTypeSourceInfo()->getType().isLocalConstQualified())
    site.replaceTokens(Span::at(head.end - 1), "constant", ("const " + variable->getName()).str());
}

void checkOverload(Site &site, const FunctionDecl *function) {
  auto isErased = [](const ParmVarDecl *parameter) { return parameter->getType()->isObjCObjectPointerType(); };
  if (function->isImplicit() || function->isTemplated() || function->isFunctionTemplateSpecialization() ||
      llvm::none_of(function->parameters(), isErased))
    return;
  std::string key = llvm::formatv("{0} {1}", static_cast<const void *>(function->getDeclContext()->getPrimaryContext()),
                                  function->getNameAsString());
  for (const ParmVarDecl *parameter : function->parameters())
    key += "," + (isErased(parameter) ? site.types.declareValue(parameter->getType().getCanonicalType())
                                      : parameter->getType().getCanonicalType().getAsString());
  if (const auto *method = dyn_cast<CXXMethodDecl>(function))
    key += method->getMethodQualifiers().getAsString() + std::to_string(method->getRefQualifier());
  if (!site.symbols.isFirstUse(key))
    site.refuse(function->getLocation(), "an overload that differs from another only in protocols or type arguments");
}

} // namespace unbracket::cxx
