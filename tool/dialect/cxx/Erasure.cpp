#include "dialect/cxx/Erasure.h"

#include "llvm/Support/xxhash.h"

using namespace clang;

namespace unbracket::cxx {

static constexpr StringRef Reason =
    "a template that tells apart types which differ only in protocols or type arguments";

static bool becomeAlike(const Site &site, QualType left, QualType right) {
  return left->isObjCObjectPointerType() && right->isObjCObjectPointerType() &&
         !site.context.hasSameUnqualifiedType(left, right) &&
         site.types.declareValue(left.getCanonicalType()) == site.types.declareValue(right.getCanonicalType());
}

static bool becomeAlike(const Site &site, const TemplateArgumentList &left, const TemplateArgumentList &right) {
  return &left != &right && llvm::equal(left.asArray(), right.asArray(),
                                        [&](const TemplateArgument &first, const TemplateArgument &second) {
                                          return first.structurallyEquals(second) ||
                                                 (first.getKind() == TemplateArgument::Type &&
                                                  second.getKind() == TemplateArgument::Type &&
                                                  becomeAlike(site, first.getAsType(), second.getAsType()));
                                        });
}

static bool hasTwin(const Site &site, const ClassTemplateSpecializationDecl *instance) {
  return llvm::any_of(instance->getSpecializedTemplate()->specializations(),
                      [&](const ClassTemplateSpecializationDecl *other) {
                        return !declaresSameEntity(other, instance) && other->hasDefinition() &&
                               becomeAlike(site, other->getTemplateArgs(), instance->getTemplateArgs());
                      });
}

static bool isStaticVariable(const Decl *member) {
  return isa<VarDecl>(member) && !cast<VarDecl>(member)->getType().isConstQualified();
}

void checkSpecializations(Site &site, const Decl *declaration) {
  bool clashes = false;
  if (const auto *instance = dyn_cast<ClassTemplateSpecializationDecl>(declaration))
    clashes = !instance->isTemplated() && instance->isExplicitSpecialization() && hasTwin(site, instance);
  else if (const auto *primary = dyn_cast<ClassTemplateDecl>(declaration))
    clashes = llvm::any_of(primary->getTemplatedDecl()->decls(), isStaticVariable) &&
              llvm::any_of(primary->specializations(),
                           [&](const auto *each) { return each->hasDefinition() && hasTwin(site, each); });
  else if (const auto *function = dyn_cast<FunctionDecl>(declaration);
           function && function->getPrimaryTemplate() &&
           function->getTemplateSpecializationKind() == TSK_ExplicitSpecialization)
    clashes = llvm::any_of(function->getPrimaryTemplate()->specializations(), [&](const FunctionDecl *other) {
      return !declaresSameEntity(other, function) && other->isUsed() &&
             becomeAlike(site, *other->getTemplateSpecializationArgs(), *function->getTemplateSpecializationArgs());
    });
  if (clashes)
    site.refuse(declaration->getLocation(), Reason);
}

void indexTypeid(Site &site, const CXXTypeidExpr *question) {
  auto typeOf = [&](const Expr *each) {
    const auto *asked = cast<CXXTypeidExpr>(each);
    return (asked->isTypeOperand() ? asked->getTypeOperand(site.context) : asked->getExprOperand()->getType())
        .getCanonicalType()
        .getUnqualifiedType();
  };
  auto types = llvm::map_to_vector(site.facts.instantiations.of(question),
                                   [&](const Instance &instance) { return typeOf(instance.written); });
  if (!question->isValueDependent())
    types = {typeOf(question)};
  if (llvm::none_of(types, [](QualType type) { return type->isObjCRetainableType(); }))
    return;
  if (llvm::all_equal(types) && types.front()->isObjCQualifiedIdType())
    return site.replace(question, "type", [digest = llvm::xxh3_64bits(types.front().getAsString())](Emitter &out) {
      return out.text.format("typeid(ub::protocols<0x$0>)", llvm::utohexstr(digest, true));
    });
  for (QualType type : types)
    if (llvm::any_of(types, [&](QualType other) { return becomeAlike(site, type, other); }))
      return site.refuse(question->getBeginLoc(), Reason);
  const bool isDynamic = llvm::any_of(
      types, [](QualType type) { return type->isRecordType() && type->getAsCXXRecordDecl()->isPolymorphic(); });
  if (site.facts.usesArc && (question->isTypeOperand() || !isDynamic))
    site.replace(question, "type", [question](Emitter &out) {
      const Span whole = out.tokens.span(question);
      return out.text.format(question->isTypeOperand() ? "typeid(ub::owner<ub::plain<$0>>)"
                                                       : "typeid(ub::owner<ub::plain<decltype($0)>>)",
                             out.inside({whole.begin + 2, whole.end - 1}, question));
    });
}

void checkComparison(Site &site, const TemplateDecl *trait, ArrayRef<TemplateArgumentLoc> arguments) {
  if (!trait || !trait->getIdentifier() || !trait->isInStdNamespace() ||
      !llvm::is_contained({"is_same", "is_same_v", "same_as"}, trait->getName()) || arguments.size() != 2 ||
      !llvm::all_of(arguments, [](const TemplateArgumentLoc &argument) { return argument.getTypeSourceInfo(); }))
    return;
  const auto instancesOf = [&](const TemplateArgumentLoc &argument) {
    const TypeLoc type = argument.getTypeSourceInfo()->getTypeLoc();
    return type.getType()->isDependentType() ? site.facts.instantiations.of(type)
                                             : SmallVector<QualType>{type.getType()};
  };
  const auto left = instancesOf(arguments[0]), right = instancesOf(arguments[1]);
  for (size_t index = 0; !left.empty() && !right.empty() && index < std::max(left.size(), right.size()); ++index)
    if (becomeAlike(site, left[index % left.size()], right[index % right.size()]))
      return site.refuse(arguments[0].getLocation(), Reason);
}

} // namespace unbracket::cxx
