#include "lower/Declarations.h"

#include "lower/Annotations.h"
#include "lower/FixedEnum.h"
#include "lower/Locals.h"
#include "render/Layout.h"

#include "clang/AST/Attr.h"
#include "clang/AST/Mangle.h"

using namespace clang;

namespace unbracket {

/// Whether a caret is among the declarator's own tokens. A parameter is a declarator of its own.
static bool spellsBlock(TypeLoc type) {
  for (; type; type = type.getNextTypeLoc())
    if (type.getAs<BlockPointerTypeLoc>())
      return true;
  return false;
}

static bool spellsBlock(const Decl *declaration) {
  const TypeSourceInfo *written = nullptr;
  if (const auto *declarator = dyn_cast<DeclaratorDecl>(declaration))
    written = declarator->getTypeSourceInfo();
  else if (const auto *alias = dyn_cast<TypedefNameDecl>(declaration))
    written = alias->getTypeSourceInfo();
  return written && spellsBlock(written->getTypeLoc());
}

static bool redefinesBuiltinType(const Decl *declaration) {
  const auto *alias = dyn_cast<TypedefNameDecl>(declaration);
  return alias && alias->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
         llvm::is_contained({"id", "Class", "SEL"}, alias->getName());
}

/// gcc takes a definition's attributes only in front.
static bool hasAttributesBeforeBody(const Unit &unit, const FunctionDecl *function, Span head) {
  FunctionTypeLoc type = function->getFunctionTypeLoc();
  if (!function->doesThisDeclarationHaveABody() || !type || !function->hasWrittenPrototype())
    return false;
  unsigned close = unit.tokens.find(type.getRParenLoc());
  return close != NoIndex && unit.tokens.next(close + 1, tok::kw___attribute) < head.end;
}

static bool needsRewriting(const Unit &unit, const Decl *declaration, Span span) {
  if (unit.isCxx())
    return redefinesBuiltinType(declaration) ||
           (isa<VarDecl>(declaration) && isManagedLocal(unit, cast<VarDecl>(declaration)));
  if (spellsBlock(declaration) || redefinesBuiltinType(declaration) || unit.hoisted.contains(declaration))
    return true;
  if (const auto *variable = dyn_cast<VarDecl>(declaration))
    return isManagedLocal(unit, variable);
  const auto *function = dyn_cast<FunctionDecl>(declaration);
  return function && (function->hasAttr<OverloadableAttr>() || hasAttributesBeforeBody(unit, function, span));
}

bool isRewritten(const Unit &unit, ArrayRef<const Decl *> group, Span span) {
  return llvm::any_of(group, [&](const Decl *declaration) { return needsRewriting(unit, declaration, span); });
}

void nameOverload(Unit &unit, const FunctionDecl *function) {
  if (function->hasAttr<OverloadableAttr>() && !unit.names.isRenamed(function))
    unit.names.rename(function, unit.names.global(function->getName()));
}

void nameAnonymousTags(Unit &unit, ArrayRef<const Decl *> declarations) {
  for (auto [index, declaration] : llvm::enumerate(declarations)) {
    const auto *record = dyn_cast<RecordDecl>(declaration);
    if (!record || !unit.names.of(record).empty())
      continue;
    const auto *user = index + 1 < declarations.size() ? dyn_cast<NamedDecl>(declarations[index + 1]) : nullptr;
    unit.names.rename(record,
                      unit.names.global((user && user->getIdentifier() ? user->getName() : "unnamed") + "_type"));
  }
}

Text declareTags(Unit &unit, ArrayRef<const Decl *> declarations) {
  SmallVector<Text> written;
  Span outer;
  for (const Decl *declaration : declarations) {
    const auto *tag = dyn_cast<TagDecl>(declaration);
    if (!tag || tag->isImplicit() || unit.hoisted.contains(tag) || outer.contains(spanOfTag(unit, tag)))
      continue;
    outer = spanOfTag(unit, tag);
    written.push_back(declareTag(unit, tag));
  }
  return unit.text.lines(written);
}

static std::string functionDeclarator(Unit &unit, const FunctionDecl *function) {
  if (!function->getFunctionTypeLoc() || (!function->hasWrittenPrototype() && function->param_empty()))
    return unit.types.declare(function->getType(), unit.names.of(function));
  SmallVector<std::string> parameters;
  for (const ParmVarDecl *parameter : function->parameters())
    parameters.push_back(unit.types.declareParameter(parameter->getType(), unit.names.of(parameter)));
  if (function->isVariadic() || parameters.empty())
    parameters.push_back(function->isVariadic() ? "..." : "void");
  return unit.types.declareValue(function->getReturnType(),
                                 (unit.names.of(function) + "(" + llvm::join(parameters, ", ") + ")").str());
}

static StringRef spell(StorageClass storage) {
  return storage == SC_Static          ? "static"
         : storage == SC_Extern        ? "extern"
         : storage == SC_PrivateExtern ? "UB_HIDDEN"
                                       : "";
}

Text declarationHead(Unit &unit, const NamedDecl *declaration) {
  Composer &text = unit.text;
  Text attributes = attributesOf(unit, declaration);
  StringRef name = unit.names.of(declaration);
  if (const auto *alias = dyn_cast<TypedefNameDecl>(declaration))
    return text.join({text.format("typedef $0", unit.types.declare(alias->getUnderlyingType(), name)), attributes},
                     " ");
  if (const auto *function = dyn_cast<FunctionDecl>(declaration))
    return text.join({attributes, text.code(function->hasAttr<C11NoReturnAttr>() ? "_Noreturn" : ""),
                      text.code(spell(function->getStorageClass())),
                      text.code(function->isInlineSpecified() ? "inline" : ""),
                      text.code(functionDeclarator(unit, function))},
                     " ");
  Text declarator = text.code(unit.types.declare(cast<ValueDecl>(declaration)->getType(), name));
  if (const auto *field = dyn_cast<FieldDecl>(declaration))
    return text.join(
        {declarator, field->isBitField() ? text.format(": $0", field->getBitWidthValue()) : nullptr, attributes}, " ");
  const auto *variable = cast<VarDecl>(declaration);
  return text.join({attributes, text.code(spell(variable->getStorageClass())),
                    text.code(variable->getTLSKind() == VarDecl::TLS_None ? "" : "_Thread_local"), declarator},
                   " ");
}

/// An overloaded function keeps the symbol that clang gives it, so that other files find it.
static Text symbolOf(Unit &unit, const Decl *declaration) {
  std::string symbol;
  const auto *function = dyn_cast<FunctionDecl>(declaration);
  if (const auto *label = declaration->getAttr<AsmLabelAttr>()) {
    symbol = label->getLabel();
  } else if (function && function->hasAttr<OverloadableAttr>() && function->isExternallyVisible()) {
    llvm::raw_string_ostream stream(symbol);
    std::unique_ptr<MangleContext>(unit.context.createMangleContext())->mangleName(function, stream);
  }
  return symbol.empty() ? nullptr : unit.text.format("UB_SYMBOL($0)", quoted(symbol));
}

Text writeDeclaration(Unit &unit, const Decl *declaration) {
  Composer &text = unit.text;
  if (isa<TagDecl>(declaration) || redefinesBuiltinType(declaration))
    return nullptr;
  const auto *variable = dyn_cast<VarDecl>(declaration);
  if (variable && isManagedLocal(unit, variable))
    return declareManagedLocal(unit, variable);
  Text head = declarationHead(unit, cast<NamedDecl>(declaration));
  Text symbol = symbolOf(unit, declaration);
  Text whole = text.join({head, symbol}, " ");
  if (const auto *function = dyn_cast<FunctionDecl>(declaration); function && function->doesThisDeclarationHaveABody())
    return symbol ? text.format("$0;\n$1", whole, head) : head;
  if (const auto *cleanup = declaration->getAttr<CleanupAttr>())
    whole = text.format("UB_AT_EXIT($0) $1", unit.names.of(cleanup->getFunctionDecl()), whole);
  if (variable && variable->hasInit() && !isa<ImplicitValueInitExpr>(variable->getInit()))
    return text.format("$0 = $1;", whole, unit.wholeExpression(variable->getInit()));
  return text.format("$0;", whole);
}

void indexDeclarationGroup(Unit &unit, ArrayRef<const Decl *> group, Span span, const void *node) {
  if (!isRewritten(unit, group, span))
    return;
  nameAnonymousTags(unit, group);
  bool followsLabel = span.begin > 0 && unit.tokens[span.begin - 1].is(tok::colon);
  unit.replace(span, node, "declaration", [&unit, followsLabel, declarations = SmallVector<const Decl *>(group)] {
    SmallVector<Text> written{declareTags(unit, declarations)};
    for (const Decl *declaration : declarations)
      if (!unit.hoisted.contains(declaration))
        written.push_back(writeDeclaration(unit, declaration));
    Text lines = unit.text.lines(written);
    return lines || !followsLabel ? lines : unit.text.code(";");
  });
}

void indexFields(Unit &unit, const RecordDecl *record) {
  if (llvm::none_of(record->fields(), [](const Decl *field) { return spellsBlock(field); }))
    return;
  SmallVector<const Decl *> group;
  Span span{unit.tokens.span(record->getBraceRange()).begin + 1, 0};
  for (const Decl *member : record->decls()) {
    unsigned token = unit.tokens.find(member->getLocation());
    if (token == NoIndex || !isa<FieldDecl, TagDecl>(member))
      continue;
    while (token >= (span.end = unit.tokens.next(span.begin, tok::semi) + 1)) {
      indexDeclarationGroup(unit, std::exchange(group, {}), span, record);
      span.begin = span.end;
    }
    group.push_back(member);
  }
  indexDeclarationGroup(unit, group, span, record);
}

/// A parameter or a type name, from its first token. Clang's range can end early, at a qualifier inside it.
static Span spanOfDeclarator(const Unit &unit, SourceLocation start) {
  const Tokens &tokens = unit.tokens;
  unsigned begin = tokens.find(start), end = begin;
  if (begin == NoIndex)
    return {};
  while (tokens[begin - 1].isOneOf(tok::kw__Complex, tok::kw_const, tok::kw_volatile))
    --begin;
  while (!tokens[end].isOneOf(tok::comma, tok::r_paren, tok::colon, tok::semi, tok::eof))
    end = tokens[end].isOneOf(tok::l_paren, tok::l_square, tok::l_brace, tok::less) ? tokens.afterMatch(end) : end + 1;
  return {begin, end};
}

void indexParameter(Unit &unit, const ParmVarDecl *parameter) {
  if (spellsBlock(parameter))
    unit.replace(spanOfDeclarator(unit, parameter->getBeginLoc()), parameter, "declaration", [&unit, parameter] {
      return unit.text.code(unit.types.declareParameter(parameter->getType(), unit.names.of(parameter)));
    });
}

void indexTypeName(Unit &unit, TypeLoc type) {
  if (spellsBlock(type))
    unit.renderer.add(spanOfDeclarator(unit, type.getBeginLoc()), Renderer::LastOrder, "type",
                      [&unit, written = type.getType()] { return unit.text.code(unit.types.declare(written)); });
}

// `Shelf *` would not do: a star belongs to one declarator, and a qualifier in front would go to the class.
void indexTypeOf(Unit &unit, TypeOfExprTypeLoc type) {
  QualType meant = type.getUnderlyingExpr()->getType();
  if (!meant->isObjCObjectPointerType() && !meant->isBlockPointerType())
    return;
  Span span = unit.tokens.span(type.getSourceRange());
  // C++17 allows no lambda there, as a block in Block_copy would be.
  if (unit.isCxx() || !unit.source.macros.isInSystemMacroBody(span.begin))
    unit.renderer.add(span, Renderer::LastOrder, "type", [&unit, meant] {
      std::string name = unit.types.declareValue(meant);
      return unit.text.format(StringRef(name).ends_with("*") ? "__typeof__($0)" : "$0", name);
    });
}

} // namespace unbracket
