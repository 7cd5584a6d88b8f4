#include "lower/cxx/OwnerTypes.h"

#include "lower/cxx/Templates.h"
#include "model/Lifetime.h"

using namespace clang;

namespace unbracket::cxx {

/// Ahead of the edits that drop annotations from the same tokens.
constexpr unsigned Order = Renderer::LastOrder - 1;

StringRef sharedAngle(const Tokens &tokens, Span span) {
  int open = 0;
  for (unsigned token = span.begin; token < span.end; ++token)
    open += tokens[token].is(tok::less) - tokens[token].is(tok::greater) - 2 * tokens[token].is(tok::greatergreater);
  return open < 0 && tokens[span.end - 1].is(tok::greatergreater) ? ">" : "";
}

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

static void respell(Unit &unit, TypeLoc written, StringRef owner) {
  const Tokens &tokens = unit.tokens;
  Span span = tokens.span(written.getSourceRange());
  if (span.empty() || !unit.respelledTypes.insert({span.begin, span.end}).second)
    return;
  bool hasStar = tokens[span.end - 1].is(tok::star);
  if (hasStar && startOfLaterDeclarator(tokens, span.begin, span.end - 1) != NoIndex)
    return unit.replaceTokens(Span::at(span.end - 1), "owning type", "");
  if (hasStar && tokens[span.end - 2].is(tok::l_paren))
    return unit.refuse(written.getEndLoc(), "an owning pointer whose star is in parentheses");
  unit.renderer.add(span, Order, "owning type", [&unit, written, owner, span] {
    QualType type = written.getType();
    Text pointer = type->isDependentType() ? unit.renderer.render(span, Renderer::LastOrder)
                                           : unit.text.format("$0", unit.types.declareValue(type));
    return unit.text.format("ub::$0<$1>$2 ", owner, pointer,
                            type->isDependentType() ? "" : sharedAngle(unit.tokens, span));
  });
}

void spellOwner(Unit &unit, TypeLoc written, QualType meant) {
  meant = unit.context.getBaseElementType(meant);
  written = withoutSugar(written);
  if (!isOwner(meant) || written.getType()->getContainedAutoType())
    return;
  if (meant.isVolatileQualified())
    unit.refuse(written.getBeginLoc(), "a volatile owning pointer");
  else if (auto block = written.getAs<BlockPointerTypeLoc>())
    unit.owningBlocks[block.getCaretLoc()] = meant.getObjCLifetime();
  else if (written.getType()->isArrayType())
    unit.refuse(written.getBeginLoc(), "an array of owning pointers that is named by a typedef");
  else
    respell(unit, written, lifetimeOf(meant) == Lifetime::Weak ? "weak" : "strong");
}

/// `int (^name)(int)` has tokens on both sides of the name.
static void respellBlock(Unit &unit, BlockPointerTypeLoc block) {
  const Tokens &tokens = unit.tokens;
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
  unit.replaceTokens(back, "block type", "");

  QualType type = block.getType();
  if (auto owned = unit.owningBlocks.find(block.getCaretLoc()); owned != unit.owningBlocks.end())
    type = unit.context.getLifetimeQualifiedType(type, owned->second);
  unit.renderer.add(front, Order, "block type", [&unit, type, later] {
    return later == NoIndex ? unit.text.format("$0 ", unit.types.declare(type)) : nullptr;
  });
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

static void checkSharedSpecifiers(Unit &unit, const DeclaratorDecl *declaration) {
  QualType type = specifiedType(declaration);
  auto [first, isFirst] = unit.specifiedTypes.try_emplace(declaration->getTypeSpecStartLoc(), type);
  auto isRespelled = [](QualType candidate) { return isOwner(candidate) || candidate->isBlockPointerType(); };
  if (!isFirst && (isRespelled(type) || isRespelled(first->second)) &&
      (lifetimeOf(type) != lifetimeOf(first->second) || !unit.context.hasSameUnqualifiedType(type, first->second)))
    unit.refuse(declaration->getLocation(), "a declaration whose names differ in ownership or in block type; split it");
}

void indexDeclarator(Unit &unit, const DeclaratorDecl *declaration) {
  const TypeSourceInfo *written = declaration->getTypeSourceInfo();
  const auto *variable = dyn_cast<VarDecl>(declaration);
  if (!written || declaration->isImplicit() || (variable && unit.variables.isByReference(variable)))
    return;
  if (declaration->getTypeSpecStartLoc().isValid())
    checkSharedSpecifiers(unit, declaration);
  if (variable && isStoredPlainly(variable))
    return;
  TypeLoc type = withoutSugar(written->getTypeLoc());
  if (!isa<ParmVarDecl>(declaration) && type.getAs<PointerTypeLoc>() && ownsWhenInstantiated(unit, declaration))
    return respell(unit, type, "owner");
  if (const auto *field = dyn_cast<FieldDecl>(declaration);
      field && field->getParent()->isUnion() && isOwner(field->getType()))
    return unit.refuse(field->getLocation(), "an owning pointer in a union");
  spellOwner(unit, written->getTypeLoc(), declaration->getType());

  // `auto *` could not deduce an owner.
  if (auto pointer = type.getAs<PointerTypeLoc>();
      pointer && pointer.getPointeeLoc().getType()->getContainedAutoType() && isOwner(declaration->getType()))
    unit.replaceTokens(unit.tokens.span(pointer.getStarLoc()), "owning type", "");
}

static void checkPassedByValue(Unit &unit, QualType result, ArrayRef<QualType> parameters, SourceLocation use) {
  auto isShared = [&](QualType type) {
    const CXXRecordDecl *record = type->getAsCXXRecordDecl();
    return record && record->hasDefinition() && record->isAggregate() &&
           !isa<ClassTemplateSpecializationDecl>(record) && record->hasNonTrivialDestructor() &&
           record->canPassInRegisters() && !unit.source.manager.isInMainFile(record->getLocation());
  };
  if (unit.usesArc() && (isShared(result) || llvm::any_of(parameters, isShared)))
    unit.refuse(use, "a C struct that owns objects and is passed by value; pass a pointer to it");
}

static void checkFunctionType(Unit &unit, QualType type, SourceLocation use) {
  if (const auto *function = type->getAs<FunctionProtoType>())
    checkPassedByValue(unit, function->getReturnType(), function->getParamTypes(), use);
}

void checkSharedSignature(Unit &unit, const Decl *callee, SourceLocation use) {
  if (const auto *method = dyn_cast_or_null<ObjCMethodDecl>(callee))
    checkPassedByValue(unit, method->getReturnType(),
                       llvm::to_vector(llvm::make_range(method->param_type_begin(), method->param_type_end())), use);
  else if (const auto *function = dyn_cast_or_null<FunctionDecl>(callee); function && function->isExternC())
    checkFunctionType(unit, function->getType(), use);
}

void checkSharedCallback(Unit &unit, const Expr *value) {
  if (value->getType()->isBlockPointerType() || value->getType()->isFunctionPointerType())
    checkFunctionType(unit, value->getType()->getPointeeType(), value->getExprLoc());
}

void indexType(Unit &unit, TypeLoc type) {
  if (auto pointer = type.getAs<PointerTypeLoc>())
    spellOwner(unit, pointer.getPointeeLoc(), pointer.getType()->getPointeeType());
  else if (auto reference = type.getAs<ReferenceTypeLoc>())
    spellOwner(unit, reference.getPointeeLoc(), reference.getType()->getPointeeType());
  else if (auto block = type.getAs<BlockPointerTypeLoc>())
    respellBlock(unit, block);
}

void indexTemplateArgument(Unit &unit, const TemplateArgumentLoc &argument) {
  if (argument.getArgument().getKind() != TemplateArgument::Type || !argument.getTypeSourceInfo())
    return;
  QualType type = argument.getArgument().getAsType();
  if (unit.usesArc() && type->isObjCLifetimeType() && !unit.context.getBaseElementType(type).getObjCLifetime())
    type = unit.context.getLifetimeQualifiedType(type, Qualifiers::OCL_Strong);
  TypeLoc written = argument.getTypeSourceInfo()->getTypeLoc();
  if (unit.usesArc() && withoutSugar(written).getAs<PointerTypeLoc>() &&
      withoutSugar(written).getType()->getPointeeType()->isTemplateTypeParmType() &&
      isEverAClass(unit, withoutSugar(written).getType()->getPointeeType()))
    return respell(unit, withoutSugar(written), "owner");
  spellOwner(unit, written, type);
}

} // namespace unbracket::cxx
