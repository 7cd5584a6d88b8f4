#include "dialect/cxx/OwnerTypes.h"

#include "analysis/Lifetime.h"
#include "dialect/cxx/Templates.h"
#include "lower/c/Annotations.h"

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

void OwnerTypes::respell(Site &site, TypeLoc written, StringRef owner) {
  const Tokens &tokens = site.tokens;
  Span span = tokens.span(written.getSourceRange());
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
        Text pointer = type->isDependentType() ? out.render(span, EditPlace::LastOrder)
                                               : out.text.format("$0", out.types.declareValue(type));
        return out.text.format("ub::$0<$1>$2 ", owner, pointer,
                               type->isDependentType() ? "" : sharedAngle(out.tokens, span));
      },
      Order);
}

void OwnerTypes::spellOwner(Site &site, TypeLoc written, QualType meant) {
  meant = site.context.getBaseElementType(meant);
  written = withoutSugar(written);
  if (!isOwner(meant) || written.getType()->getContainedAutoType())
    return;
  if (meant.isVolatileQualified())
    site.refuse(written.getBeginLoc(), "a volatile owning pointer");
  else if (auto block = written.getAs<BlockPointerTypeLoc>())
    owningBlocks[block.getCaretLoc()] = meant.getObjCLifetime();
  else if (written.getType()->isArrayType())
    site.refuse(written.getBeginLoc(), "an array of owning pointers that is named by a typedef");
  else
    respell(site, written, lifetimeOf(meant) == Lifetime::Weak ? "weak" : "strong");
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
  if (auto owned = owningBlocks.find(block.getCaretLoc()); owned != owningBlocks.end())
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

void OwnerTypes::indexDeclarator(Site &site, const DeclaratorDecl *declaration) {
  const TypeSourceInfo *written = declaration->getTypeSourceInfo();
  const auto *variable = dyn_cast<VarDecl>(declaration);
  if (!written || declaration->isImplicit() || (variable && site.facts.variables.isByReference(variable)))
    return;
  if (declaration->getTypeSpecStartLoc().isValid())
    checkSharedSpecifiers(site, declaration);
  if (variable && isStoredPlainly(variable))
    return;
  TypeLoc type = withoutSugar(written->getTypeLoc());
  if (!isa<ParmVarDecl>(declaration) && type.getAs<PointerTypeLoc>() && ownsWhenInstantiated(site.facts, declaration))
    return respell(site, type, "owner");
  if (const auto *field = dyn_cast<FieldDecl>(declaration);
      field && field->getParent()->isUnion() && isOwner(field->getType()))
    return site.refuse(field->getLocation(), "an owning pointer in a union");
  spellOwner(site, written->getTypeLoc(), declaration->getType());

  // `auto *` could not deduce an owner.
  if (auto pointer = type.getAs<PointerTypeLoc>();
      pointer && pointer.getPointeeLoc().getType()->getContainedAutoType() && isOwner(declaration->getType()))
    site.replaceTokens(site.tokens.span(pointer.getStarLoc()), "owning type", "");
}

void OwnerTypes::indexType(Site &site, TypeLoc type) {
  if (auto pointer = type.getAs<PointerTypeLoc>())
    spellOwner(site, pointer.getPointeeLoc(), pointer.getType()->getPointeeType());
  else if (auto reference = type.getAs<ReferenceTypeLoc>())
    spellOwner(site, reference.getPointeeLoc(), reference.getType()->getPointeeType());
  else if (auto block = type.getAs<BlockPointerTypeLoc>())
    respellBlock(site, block);
}

void OwnerTypes::indexTemplateArgument(Site &site, const TemplateArgumentLoc &argument) {
  if (argument.getArgument().getKind() != TemplateArgument::Type || !argument.getTypeSourceInfo())
    return;
  QualType type = argument.getArgument().getAsType();
  if (site.facts.usesArc && type->isObjCLifetimeType() && !site.context.getBaseElementType(type).getObjCLifetime())
    type = site.context.getLifetimeQualifiedType(type, Qualifiers::OCL_Strong);
  TypeLoc written = argument.getTypeSourceInfo()->getTypeLoc();
  if (site.facts.usesArc && withoutSugar(written).getAs<PointerTypeLoc>() &&
      withoutSugar(written).getType()->getPointeeType()->isTemplateTypeParmType() &&
      isEverAClass(site.facts, withoutSugar(written).getType()->getPointeeType()))
    return respell(site, withoutSugar(written), "owner");
  spellOwner(site, written, type);
}

} // namespace unbracket::cxx
