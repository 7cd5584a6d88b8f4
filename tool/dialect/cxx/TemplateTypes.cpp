#include "dialect/cxx/TemplateTypes.h"

#include "analysis/StandardLibrary.h"

#include "llvm/ADT/StringSwitch.h"

#include <set>

using namespace clang;

namespace unbracket::cxx {

StringRef aliasForTrait(StringRef name, unsigned position) {
  return llvm::StringSwitch<StringRef>(name)
      .Cases({"is_pointer", "is_scalar", "pointer_traits", "is_base_of", "derived_from"}, "unwrapped")
      .Case("remove_pointer", "unwrapped_unless_block")
      .Cases({"is_class", "is_empty", "is_aggregate", "is_standard_layout"}, "opaque")
      // As a target, an owner takes what Objective-C would convert.
      .Cases({"is_convertible", "is_nothrow_convertible", "convertible_to"}, position == 0 ? "unwrapped" : "")

      .Default("");
}

static bool isObjectiveC(QualType type) { return type->isObjCRetainableType() || type->isObjCObjectType(); }

template <typename Template> static bool hasMetObject(const Template *trait) {
  return llvm::any_of(trait->specializations(), [](const auto *instance) {
    return anyTypeArgument(instance->getTemplateArgs().asArray(), isObjectiveC);
  });
}

StringRef aliasForTrait(const TemplateDecl *trait, unsigned position) {
  if (!trait || !trait->getIdentifier() || !trait->isInStdNamespace())
    return "";
  StringRef name = trait->getName();
  if (name.consume_back("_t") && !trait->getDeclContext()->lookup(&trait->getASTContext().Idents.get(name)).empty())
    return aliasForTrait(
        trait->getDeclContext()->lookup(&trait->getASTContext().Idents.get(name)).find_first<TemplateDecl>(), position);
  name.consume_back("_v");
  const auto *record = dyn_cast<ClassTemplateDecl>(trait);
  const auto *variable = dyn_cast<VarTemplateDecl>(trait);
  return (record && !hasMetObject(record)) || (variable && !hasMetObject(variable)) ? ""
                                                                                    : aliasForTrait(name, position);
}

Span spanOfType(const Tokens &tokens, TypeLoc type) {
  Span span = tokens.span(type.getSourceRange());
  if (!span.empty() && span.begin > 0 && tokens[span.end - 1].is(tok::star) && tokens[span.begin - 1].is(tok::kw_const))
    --span.begin;
  return span;
}

Span spanOfDeclaration(const Tokens &tokens, const Decl *declaration) {
  const Decl *whole = declaration->getDescribedTemplate() ? declaration->getDescribedTemplate() : declaration;
  Span span = tokens.span(whole);
  if (const auto *declarator = dyn_cast<DeclaratorDecl>(declaration))
    span.begin = std::min(span.begin, tokens.find(declarator->getOuterLocStart()));
  span.end += tokens[span.end].is(tok::semi);
  return span;
}

/// The declaration in whose head the current type stands, and whether in one of its parameters.
static std::pair<const Decl *, bool> headAround(const Ancestry &ancestry) {
  bool isInParameter = false;
  for (const Ancestry::Level &level : ancestry.outwards()) {
    if (level.statement)
      break;
    if (level.declaration && !isa<ParmVarDecl>(level.declaration))
      return {level.declaration, isInParameter};
    isInParameter |= level.declaration != nullptr;
  }
  return {nullptr, false};
}

/// The partial specialisation among whose arguments the type stands, there or in the name of one of its members.
static const Decl *partialAround(const Site &site, TypeLoc type) {
  const Decl *head = headAround(site.ancestry).first;
  const ASTTemplateArgumentListInfo *written = nullptr;
  if (const auto *record = dyn_cast_or_null<ClassTemplatePartialSpecializationDecl>(head))
    written = record->getTemplateArgsAsWritten();
  else if (const auto *variable = dyn_cast_or_null<VarTemplatePartialSpecializationDecl>(head))
    written = variable->getTemplateArgsAsWritten();
  const Span span = site.tokens.span(type.getSourceRange());
  if (written)
    return site.tokens.span({written->LAngleLoc, written->RAngleLoc}).begin < span.begin &&
                   !(isa<CXXRecordDecl>(head) && cast<CXXRecordDecl>(head)->hasDefinition() &&
                     cast<CXXRecordDecl>(head)->getNumBases() > 0 &&
                     site.tokens.find(cast<CXXRecordDecl>(head)->bases_begin()->getBeginLoc()) <= span.begin)
               ? head
               : nullptr;
  const auto *member = dyn_cast_or_null<DeclaratorDecl>(head);
  return member && member->getQualifierLoc() &&
                 site.tokens.find(member->getQualifierLoc().getBeginLoc()) < span.begin &&
                 span.begin < site.tokens.find(member->getLocation())
             ? dyn_cast<ClassTemplatePartialSpecializationDecl>(member->getDeclContext())
             : nullptr;
}

bool isInDeducedContext(const Site &site, TypeLoc type) {
  const auto [head, isInParameter] = headAround(site.ancestry);
  return (isInParameter && head->getDescribedTemplate() && isa<FunctionDecl>(head)) || partialAround(site, type);
}

Text PointerPatterns::writeTwins(Emitter &out, const Decl *declaration, ArrayRef<Pattern> patterns) {
  const Span whole = spanOfDeclaration(out.tokens, declaration);
  auto part = [&](Span span) { return out.inside(span, declaration, Layer::Prelude); };
  SmallVector<Text> twins{part(whole)};
  std::set<SmallVector<unsigned>> written = {{}};
  for (size_t instance = 0; instance < patterns.front().isObject.size(); ++instance) {
    SmallVector<unsigned> owners;
    for (auto [index, pattern] : llvm::enumerate(patterns))
      if (instance < pattern.isObject.size() && pattern.isObject[instance])
        owners.push_back(index);
    if (!written.insert(owners).second)
      continue;
    SmallVector<Text> parts;
    unsigned next = whole.begin;
    for (unsigned index : owners) {
      const Span span = patterns[index].span;
      parts.append({part({next, span.begin}), out.gaps.spacingBefore(span.begin),
                    out.text.format("ub::strong_pointer<$0>", part(span))});
      next = span.end;
    }
    twins.push_back(out.text.format("$0$1", out.text.group(parts), part({next, whole.end})));
  }
  return out.text.lines(twins);
}

bool PointerPatterns::index(Site &site, TypeLoc type) {
  const auto *parameter =
      type.getType()->isPointerType() ? type.getType()->getPointeeType()->getAs<TemplateTypeParmType>() : nullptr;
  const Decl *head = headAround(site.ancestry).first, *partial = partialAround(site, type);
  if (!parameter || !isInDeducedContext(site, type) ||
      (!partial && head->getDescribedTemplateParams()->getDepth() != parameter->getDepth()))
    return partial != nullptr;
  Pattern pattern{spanOfType(site.tokens, type), {}};
  if (partial)
    for (const TemplateArgumentList *arguments : site.facts.instantiations.argumentsOf(partial))
      pattern.isObject.push_back(parameter->getIndex() < arguments->size() &&
                                 anyTypeArgument(arguments->get(parameter->getIndex()), [](QualType each) {
                                   return each->isObjCObjectType() && !each->isObjCClassType();
                                 }));
  else
    for (QualType instance : site.facts.instantiations.of(type))
      pattern.isObject.push_back(instance->isObjCObjectPointerType());
  if (!llvm::is_contained(pattern.isObject, true))
    return true;
  auto &known = patterns[head];
  known.push_back(std::move(pattern));
  if (known.size() == 1)
    site.replace(
        spanOfDeclaration(site.tokens, head), head, "owning type",
        [this, head](Emitter &out) {
          auto sorted = patterns.at(head);
          llvm::sort(sorted,
                     [](const Pattern &left, const Pattern &right) { return left.span.begin < right.span.begin; });
          return writeTwins(out, head, sorted);
        },
        Layer::Prelude);
  return true;
}

} // namespace unbracket::cxx
