#include "dialect/cxx/OwnerTypes.h"

#include "analysis/Lifetime.h"
#include "dialect/cxx/Conversions.h"
#include "dialect/cxx/Erasure.h"
#include "dialect/cxx/TemplateParameters.h"
#include "lower/c/Annotations.h"

#include "clang/AST/ExprConcepts.h"

using namespace clang;

namespace unbracket::cxx {

/// Ahead of the edits that drop annotations from the same tokens.
constexpr unsigned Order = EditPlace::LastOrder - 1;

static TypeLoc withoutSugar(TypeLoc type) {
  while (type.getAs<QualifiedTypeLoc>() || type.getAs<AttributedTypeLoc>() || type.getAs<MacroQualifiedTypeLoc>() ||
         type.getAs<ParenTypeLoc>() || type.getAs<ArrayTypeLoc>() || type.getAs<PackExpansionTypeLoc>())
    type = type.getNextTypeLoc();
  return type;
}

/// Whether a declarator that holds `token` follows another, whose specifiers it shares. If so, where it starts.
static unsigned startOfLaterDeclarator(const Tokens &tokens, unsigned specifiers, unsigned token) {
  while (token > specifiers && tokens[token - 1].isOneOf(tok::l_paren, tok::star, tok::caret, tok::kw_const))
    --token;
  return token > specifiers && tokens[token - 1].is(tok::comma) ? token : NoIndex;
}

/// The tokens of a type that is being respelled, with the edits of the types inside it.
static Text renderInside(Emitter &out, Span span) {
  if (span.end - span.begin == 1)
    return out.render(span, EditPlace::LastOrder);
  return out.text.group({out.render({span.begin, span.end - 1}), out.gaps.spacingBefore(span.end - 1),
                         out.render(Span::at(span.end - 1), EditPlace::LastOrder)});
}

void OwnerTypes::respell(Site &site, TypeLoc written, StringRef owner) {
  const Tokens &tokens = site.tokens;
  Span span = spanOfType(tokens, written);
  if (span.empty() || !respelledTypes.insert({span.begin, span.end}).second)
    return;
  bool hasStar = tokens[span.end - 1].is(tok::star);
  if (hasStar && startOfLaterDeclarator(tokens, span.begin, span.end - 1) != NoIndex)
    return site.replaceTokens(Span::at(span.end - 1), "owning type", "");
  if (hasStar && tokens[span.end - 2].is(tok::l_paren))
    return site.refuse(written.getEndLoc(), "an owning pointer whose star is in parentheses");
  site.replaceSyntax(
      span, "owning type",
      [written, owner, span](Emitter &out) {
        QualType type = written.getType();
        Text pointer =
            type->isDependentType() ? renderInside(out, span) : out.text.format("$0", out.types.declareValue(type));
        StringRef closing = type->isDependentType() ? "" : sharedAngle(out.tokens, span);
        return owner.empty() ? out.text.format("$0$1 ", pointer, closing)
                             : out.text.format("ub::$0<$1>$2 ", owner, pointer, closing);
      },
      Order);
}

void OwnerTypes::spellOwner(Site &site, TypeLoc written, QualType meant) {
  meant = site.context.getBaseElementType(meant);
  written = withoutSugar(written);
  if (!isOwner(meant) || written.getType()->getContainedAutoType())
    return;
  if (auto block = written.getAs<BlockPointerTypeLoc>())
    owningBlocks[block.getCaretLoc()] = meant.getObjCLifetime();
  else if (written.getType()->isArrayType())
    site.refuse(written.getBeginLoc(), "an array of owning pointers that is named by a typedef");
  else
    respell(site, written,
            lifetimeOf(meant) == Lifetime::Weak ? "weak"
            : meant->isDependentType()          ? "owner"
                                                : "strong");
}

/// Whether a typedef or a template's argument has brought ownership with it, so that C++ sees an owner.
static bool namesOwner(QualType type) { return isOwner(QualType(type.getTypePtr(), 0)); }

/// For a parameter, a result or a static variable.
void OwnerTypes::spellPlain(Site &site, TypeLoc written) {
  written = withoutSugar(written);
  QualType type = written.getType();
  if (type->getContainedAutoType() || type->isArrayType() || written.getAs<BlockPointerTypeLoc>())
    return;
  if (!type->isDependentType()) {
    if (namesOwner(type))
      respell(site, written, "");
    return;
  }
  const auto *parameter = type->getAs<TemplateTypeParmType>();
  if (llvm::any_of(site.facts.instantiations.of(written), namesOwner) &&
      !(parameter && isDeducedFromSignature(parameter->getDecl())))
    respell(site, written, "unwrapped");
}

/// `meant` has what each instantiation made of the type, with the ownership that clang inferred.
void OwnerTypes::spellDependent(Site &site, TypeLoc written, ArrayRef<QualType> meant, bool isPointee) {
  const Qualifiers::ObjCLifetime asked = site.context.getBaseElementType(written.getType()).getObjCLifetime();
  if (asked == Qualifiers::OCL_ExplicitNone || asked == Qualifiers::OCL_Autoreleasing)
    return spellPlain(site, written);
  written = withoutSugar(written);
  QualType type = written.getType();
  if (type->getContainedAutoType() || written.getAs<BlockPointerTypeLoc>() ||
      (asked != Qualifiers::OCL_Weak && pointerPatterns.index(site, written)))
    return;
  if (asked == Qualifiers::OCL_Weak)
    return respell(site, written, "weak");
  const auto *parameter = type->getAs<TemplateTypeParmType>();
  const bool mayLackOwner =
      parameter ? mayBePlain(parameter->getDecl()) && !isInDeducedContext(site, written) : !isPointee;
  bool needsOwner = false;
  for (QualType each : meant) {
    each = site.context.getBaseElementType(each);
    if (isCounted(site.facts, each) && !isOwner(each))
      return;
    needsOwner |= isOwner(each) && (mayLackOwner || !namesOwner(each));
  }
  if (needsOwner)
    respell(site, written, "owner");
}

void OwnerTypes::spellPointee(Site &site, TypeLoc pointer, TypeLoc pointee) {
  if (!pointee.getType()->isDependentType() || withoutSugar(pointee).getAs<BlockPointerTypeLoc>())
    return spellOwner(site, pointee, pointer.getType()->getPointeeType());
  // A reference to a template's argument is to whatever that is.
  if (isa<TemplateTypeParmType>(withoutSugar(pointee).getType()) && !pointee.getType().getObjCLifetime())
    return;
  SmallVector<QualType> meant;
  for (QualType instance : site.facts.instantiations.of(pointer))
    if (!instance->getPointeeType().isNull())
      meant.push_back(instance->getPointeeType());
  if (llvm::any_of(meant, [&](QualType each) { return isCounted(site.facts, each); }))
    spellDependent(site, pointee, meant, /*isPointee=*/true);
}

/// `int (^name)(int)` has tokens on both sides of the name.
void OwnerTypes::respellBlock(Site &site, BlockPointerTypeLoc block) {
  const Tokens &tokens = site.tokens;
  unsigned caret = tokens.find(block.getCaretLoc());
  unsigned begin = tokens.find(block.getPointeeLoc().getBeginLoc());
  if (caret == NoIndex || begin == NoIndex)
    return;
  unsigned later = startOfLaterDeclarator(tokens, begin, caret);
  Span front{later == NoIndex ? begin : later, caret + 1};
  if (later == NoIndex && begin > 0 && tokens[begin - 1].isOneOf(tok::kw_const, tok::kw__Complex))
    --front.begin;

  Span back{NoIndex, 0};
  for (unsigned token = front.begin; token < caret; ++token)
    if (tokens[token].is(tok::l_paren) && tokens.afterMatch(token) > caret)
      back = {std::min(back.begin, tokens.afterMatch(token) - 1), std::max(back.end, tokens.afterMatch(token))};
  if (back.empty())
    back = {front.end, front.end}; // a caret after the name of a function type
  // The outermost parentheses are followed by one parameter list, or by the bounds of an array.
  if (!back.empty() && tokens[back.end].is(tok::l_paren))
    back.end = tokens.afterMatch(back.end);
  while (!back.empty() && tokens[back.end].is(tok::l_square))
    back.end = tokens.afterMatch(back.end);
  site.replaceTokens(back, "block type", "");

  QualType type = block.getType();
  if (auto owned = owningBlocks.find(block.getCaretLoc());
      owned != owningBlocks.end() && !plainBlocks.contains(block.getCaretLoc()))
    type = site.context.getLifetimeQualifiedType(type, owned->second);
  site.replaceSyntax(
      front, "block type",
      [type, later](Emitter &out) {
        return later == NoIndex ? out.text.format("$0 ", out.types.declare(type)) : nullptr;
      },
      Order);
}

/// The innermost type of a declarator, which its specifiers must spell for all the declarators that share them.
static QualType specifiedType(const DeclaratorDecl *declaration) {
  QualType type = declaration->getType();
  if (const auto *variable = dyn_cast<VarDecl>(declaration); variable && isStoredPlainly(variable))
    return declaration->getASTContext().getBaseElementType(type).getUnqualifiedType();
  while (type->isArrayType() || type->isPointerType() || type->isReferenceType() || type->isFunctionType())
    type = type->isFunctionType() ? type->castAs<FunctionType>()->getReturnType()
           : type->isArrayType()  ? declaration->getASTContext().getBaseElementType(type)
                                  : type->getPointeeType();
  return type;
}

void OwnerTypes::checkSharedSpecifiers(Site &site, const DeclaratorDecl *declaration) {
  QualType type = specifiedType(declaration);
  auto [first, isFirst] = specifiedTypes.try_emplace(declaration->getTypeSpecStartLoc(), type);
  auto isRespelled = [](QualType candidate) { return isOwner(candidate) || candidate->isBlockPointerType(); };
  if (!isFirst && (isRespelled(type) || isRespelled(first->second)) &&
      (lifetimeOf(type) != lifetimeOf(first->second) || !site.context.hasSameUnqualifiedType(type, first->second)))
    site.refuse(declaration->getLocation(), "a declaration whose names differ in ownership or in block type; split it");
}

/// A range may yield plain pointers, and its `auto` has no initializer to wrap.
static void spellLoopVariable(Site &site, const VarDecl *variable) {
  const AutoTypeLoc deduced = variable->getTypeSourceInfo()->getTypeLoc().getContainedAutoTypeLoc();
  QualType type = variable->getType().getNonReferenceType();
  if (deduced && isCounted(site.facts, type) && !type->isDependentType() &&
      !variable->getInit()->IgnoreImplicit()->isGLValue())
    site.replaceSyntax(site.tokens.span(deduced.getSourceRange()), "owning type", [type](Emitter &out) {
      return out.text.format("ub::strong<$0>", out.types.declareValue(type));
    });
}

void OwnerTypes::indexSignature(Site &site, const FunctionDecl *function) {
  const FunctionTypeLoc type = function->getFunctionTypeLoc();
  if (!type || function->getReturnType()->isDependentType() || isa<CXXConversionDecl>(function))
    return;
  if (returnsOwner(function))
    spellOwner(
        site, type.getReturnLoc(),
        site.context.getLifetimeQualifiedType(function->getReturnType().getUnqualifiedType(), Qualifiers::OCL_Strong));
  else if (function->getReturnType()->isObjCRetainableType())
    spellPlain(site, type.getReturnLoc());
}

void OwnerTypes::indexAlias(Site &site, const TypedefNameDecl *alias) {
  QualType type = alias->getUnderlyingType();
  const TypeLoc written = alias->getTypeSourceInfo()->getTypeLoc();
  if (type->isArrayType() || isa<ObjCTypeParamDecl>(alias) || !type.getObjCLifetime())
    return;
  if (type->isDependentType() && !withoutSugar(written).getAs<BlockPointerTypeLoc>())
    spellDependent(site, written, site.facts.instantiations.of(written));
  else
    spellOwner(site, written, type);
}

void OwnerTypes::spellForTrait(Site &site, TypeLoc written, StringRef alias) {
  written = withoutSugar(written);
  QualType type = written.getType();
  if (alias.empty() || !(type->isDependentType() || type->isObjCRetainableType() || type->isObjCObjectType()))
    return;
  if (written.getAs<BlockPointerTypeLoc>())
    plainBlocks.insert(written.getAs<BlockPointerTypeLoc>().getCaretLoc());
  else
    respell(site, written, alias == "unwrapped" && !type->isDependentType() ? "" : alias);
}

void OwnerTypes::spellForTrait(Site &site, const TemplateDecl *trait, ArrayRef<TemplateArgumentLoc> arguments) {
  checkComparison(site, trait, arguments);
  // It keeps its function's result, in a future of that type.
  if (trait && trait->isInStdNamespace() && trait->getName() == "packaged_task" && arguments.size() == 1 &&
      arguments[0].getTypeSourceInfo())
    if (auto function = arguments[0].getTypeSourceInfo()->getTypeLoc().getAsAdjusted<FunctionProtoTypeLoc>();
        function && isCounted(site.facts, function.getReturnLoc().getType()))
      spellOwner(site, function.getReturnLoc(),
                 site.context.getLifetimeQualifiedType(function.getReturnLoc().getType().getUnqualifiedType(),
                                                       Qualifiers::OCL_Strong));
  for (auto [position, argument] : llvm::enumerate(arguments))
    if (argument.getArgument().getKind() == TemplateArgument::Type && argument.getTypeSourceInfo())
      spellForTrait(site, argument.getTypeSourceInfo()->getTypeLoc(), aliasForTrait(trait, position));
}

void OwnerTypes::indexTrait(Site &site, const Expr *expression) {
  if (const auto *reference = dyn_cast<DeclRefExpr>(expression)) {
    if (const auto *instance = dyn_cast<VarTemplateSpecializationDecl>(reference->getDecl()))
      spellForTrait(site, instance->getSpecializedTemplate(), reference->template_arguments());
  } else if (const auto *lookup = dyn_cast<UnresolvedLookupExpr>(expression); lookup && lookup->getNumDecls() == 1) {
    spellForTrait(site, dyn_cast<TemplateDecl>((*lookup->decls_begin())->getUnderlyingDecl()),
                  lookup->template_arguments());
  } else if (const auto *test = dyn_cast<ConceptSpecializationExpr>(expression);
             test && test->getTemplateArgsAsWritten()) {
    spellForTrait(site, test->getNamedConcept(), test->getTemplateArgsAsWritten()->arguments());
  } else if (const auto *builtin = dyn_cast<TypeTraitExpr>(expression)) {
    const auto instances = site.facts.instantiations.of(builtin);
    auto isAboutObject = [](const Expr *each) {
      return llvm::any_of(cast<TypeTraitExpr>(each)->getArgs(),
                          [](const TypeSourceInfo *type) { return losesIdentityInC(type->getType()); });
    };
    if (!builtin->isValueDependent() && builtin->isStoredAsBoolean() && isAboutObject(builtin))
      site.replace(builtin, "type trait",
                   [builtin](Emitter &out) { return out.text.code(builtin->getBoolValue() ? "true" : "false"); });
    else if (llvm::any_of(instances, [&](const Instance &instance) { return isAboutObject(instance.written); }))
      for (auto [position, type] : llvm::enumerate(builtin->getArgs()))
        spellForTrait(site, type->getTypeLoc(),
                      aliasForTrait(StringRef(getTraitSpelling(builtin->getTrait())).ltrim('_'), position));
  }
}

void OwnerTypes::indexDeclarator(Site &site, const DeclaratorDecl *declaration) {
  const TypeSourceInfo *written = declaration->getTypeSourceInfo();
  const auto *variable = dyn_cast<VarDecl>(declaration);
  if (!written || declaration->isImplicit() || (variable && site.facts.variables.isByReference(variable)))
    return;
  if (declaration->getTypeSpecStartLoc().isValid())
    checkSharedSpecifiers(site, declaration);
  if (const auto *function = dyn_cast<FunctionDecl>(declaration))
    return indexSignature(site, function);
  TypeLoc type = withoutSugar(written->getTypeLoc());
  const auto instances = llvm::map_to_vector(site.facts.instantiations.of(declaration),
                                             [](const ValueDecl *each) { return each->getType(); });
  const bool isDependent = declaration->getType()->isDependentType() && !type.getAs<BlockPointerTypeLoc>();
  if (variable && isStoredPlainly(variable)) {
    const auto *function = isa<ParmVarDecl>(variable) ? dyn_cast<FunctionDecl>(variable->getDeclContext()) : nullptr;
    const bool isWeak = llvm::any_of(instances, [](QualType each) { return lifetimeOf(each) == Lifetime::Weak; });
    if (isDependent && isWeak && !isa<ParmVarDecl>(variable))
      spellDependent(site, written->getTypeLoc(), instances);
    else if (!(isDependent && function && llvm::is_contained(function->parameters(), variable)))
      spellPlain(site, written->getTypeLoc());
    return;
  }
  if (const auto *field = dyn_cast<FieldDecl>(declaration);
      field && field->getParent()->isUnion() && isOwner(field->getType()))
    return site.refuse(field->getLocation(), "an owning pointer in a union");
  if (!isDependent)
    spellOwner(site, written->getTypeLoc(), declaration->getType());
  else if (site.facts.usesArc && !declaration->getType()->isReferenceType() && !instances.empty() &&
           !(isa<ParmVarDecl>(declaration) && isa<TemplateTypeParmType>(type.getType())))
    spellDependent(site, written->getTypeLoc(), instances);

  if (variable && variable->isCXXForRangeDecl() && variable->hasInit())
    spellLoopVariable(site, variable);
  // `auto *` could not deduce an owner.
  if (auto pointer = type.getAs<PointerTypeLoc>();
      pointer && pointer.getPointeeLoc().getType()->getContainedAutoType() &&
      (isOwner(declaration->getType()) || llvm::any_of(instances, isOwner)))
    site.replaceTokens(site.tokens.span(pointer.getStarLoc()), "owning type", "");
}

void OwnerTypes::indexType(Site &site, TypeLoc type) {
  if (auto pointer = type.getAs<PointerTypeLoc>())
    spellPointee(site, pointer, pointer.getPointeeLoc());
  else if (auto reference = type.getAs<ReferenceTypeLoc>())
    spellPointee(site, reference, reference.getPointeeLoc());
  else if (auto block = type.getAs<BlockPointerTypeLoc>())
    respellBlock(site, block);
  else if (auto function = type.getAs<FunctionProtoTypeLoc>();
           function && !isa_and_nonnull<FunctionDecl, BlockDecl>(site.ancestry.at(1).declaration))
    spellPlain(site, function.getReturnLoc());
  else if (auto instance = type.getAs<TemplateSpecializationTypeLoc>())
    spellForTrait(site, instance.getTypePtr()->getTemplateName().getAsTemplateDecl(),
                  llvm::map_to_vector(llvm::seq(instance.getNumArgs()),
                                      [&](unsigned index) { return instance.getArgLoc(index); }));
}

void OwnerTypes::indexTemplateArgument(Site &site, const TemplateArgumentLoc &argument) {
  if (argument.getArgument().getKind() != TemplateArgument::Type || !argument.getTypeSourceInfo())
    return;
  auto inferred = [&](QualType type) {
    const bool isInferred =
        site.facts.usesArc && type->isObjCLifetimeType() && !site.context.getBaseElementType(type).getObjCLifetime();
    return isInferred ? site.context.getLifetimeQualifiedType(type, Qualifiers::OCL_Strong) : type;
  };
  TypeLoc written = argument.getTypeSourceInfo()->getTypeLoc();
  if (!written.getType()->isDependentType() || withoutSugar(written).getAs<BlockPointerTypeLoc>())
    spellOwner(site, written, inferred(argument.getArgument().getAsType().getNonPackExpansionType()));
  else if (site.facts.usesArc)
    spellDependent(site, written, llvm::map_to_vector(site.facts.instantiations.of(withoutSugar(written)), inferred));
}

void OwnerTypes::indexAllocation(Site &site, const CXXNewExpr *allocation) {
  const TypeLoc written = allocation->getAllocatedTypeSourceInfo()->getTypeLoc();
  if (!written.getType()->isDependentType())
    return spellOwner(site, written, allocation->getAllocatedType());
  if (site.facts.usesArc)
    spellDependent(site, written,
                   llvm::map_to_vector(site.facts.instantiations.of(allocation), [](const Instance &each) {
                     return cast<CXXNewExpr>(each.written)->getAllocatedType();
                   }));
}

} // namespace unbracket::cxx
