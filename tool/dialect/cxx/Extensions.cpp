#include "dialect/cxx/Extensions.h"

#include "clang/AST/ExprCXX.h"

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
  // g++ makes the conversions again from what is written.
  if (!list)
    return out.render(out.tokens.span(element));
  const CXXRecordDecl *record = list->getType()->getAsCXXRecordDecl();
  if (!record || record->getNumBases() > 0 ||
      llvm::any_of(record->fields(), [](const FieldDecl *field) { return !field->getIdentifier(); }))
    return out.text.format(
        "{$0}", out.text.join(
                    llvm::map_to_vector(list->inits(), [&](const Expr *inner) { return inOrder(out, inner); }), ", "));
  SmallVector<Text> members;
  for (auto [field, value] : llvm::zip(record->fields(), list->inits()))
    if (value && !isa<ImplicitValueInitExpr, CXXDefaultInitExpr>(value) &&
        (field->getType()->isReferenceType() ||
         (value->getBeginLoc() != list->getRBraceLoc() && value->getBeginLoc().isValid())))
      members.push_back(out.text.format(".$0 = $1",
                                        (record->isUnion() ? list->getInitializedFieldInUnion() : field)->getName(),
                                        inOrder(out, value)));
  return out.text.format("{$0}", out.text.join(members, ", "));
}

void indexDesignators(Site &site, const InitListExpr *list) {
  const InitListExpr *written = list->getSyntacticForm() ? list->getSyntacticForm() : list;
  const InitListExpr *meant = list->isSemanticForm() ? list : list->getSemanticForm();
  if (!list->isTypeDependent() && !meant->getType()->isVoidType() && isBeyondGxx(written))
    site.replace(site.tokens.span(list), list, "designators", [meant](Emitter &out) { return inOrder(out, meant); });
}

static bool suspends(const Stmt *node) {
  return node && (isa<CoroutineSuspendExpr, DependentCoawaitExpr>(node) ||
                  (!isa<LambdaExpr>(node) && llvm::any_of(node->children(), suspends)));
}

void indexAwaitedAggregate(Site &site, const CXXFunctionalCastExpr *made) {
  if (!made->isListInitialization() || !made->getType().isDestructedType() || suspends(made))
    return;
  for (const Ancestry::Level &level : site.ancestry.outwards()) {
    if (!isa_and_nonnull<Expr>(level.statement))
      return;
    if (isa<CoroutineSuspendExpr, DependentCoawaitExpr>(level.statement))
      return site.replace(made, "conversion",
                          [made](Emitter &out) { return out.text.format("[&] { return $0; }()", out.inside(made)); });
  }
}

void indexArrayLiteral(Site &site, const CompoundLiteralExpr *literal) {
  if (literal->getType()->isArrayType() && site.ancestry.function() && !site.ancestry.isUnevaluated &&
      llvm::any_of(ArrayRef{1, 2}, [&](size_t level) {
        const auto *decay = dyn_cast_or_null<ImplicitCastExpr>(site.ancestry.at(level).statement);
        return decay && decay->getCastKind() == CK_ArrayToPointerDecay;
      }))
    site.replace(literal, "compound literal",
                 [literal](Emitter &out) { return out.text.format("ub::decayed($0)", out.inside(literal)); });
}

void indexConstructorName(Site &site, const CXXConstructorDecl *constructor) {
  const unsigned name = site.tokens.find(constructor->getLocation());
  if (name != NoIndex && !constructor->isImplicit() && !constructor->isFunctionTemplateSpecialization() &&
      site.tokens[name + 1].is(tok::less))
    site.replaceTokens({name + 1, site.tokens.afterMatch(name + 1)}, "type arguments", "");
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

} // namespace unbracket::cxx
