#include "lower/c/Declarations.h"

#include "emit/Dialect.h"
#include "lower/c/Annotations.h"
#include "lower/c/FixedEnum.h"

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
static bool hasAttributesBeforeBody(const Tokens &tokens, const FunctionDecl *function, Span head) {
  FunctionTypeLoc type = function->getFunctionTypeLoc();
  if (!function->doesThisDeclarationHaveABody() || !type || !function->hasWrittenPrototype())
    return false;
  unsigned close = tokens.find(type.getRParenLoc());
  return close != NoIndex && tokens.next(close + 1, tok::kw___attribute) < head.end;
}

bool needsRewritingInC(const Site &site, const Decl *declaration, Span head) {
  const auto *function = dyn_cast<FunctionDecl>(declaration);
  return spellsBlock(declaration) || site.facts.regions.isHoisted(declaration) ||
         (function && (function->hasAttr<OverloadableAttr>() || hasAttributesBeforeBody(site.tokens, function, head)));
}

bool isRewritten(const Site &site, ArrayRef<const Decl *> group, Span span) {
  return llvm::any_of(group, [&](const Decl *declaration) {
    return redefinesBuiltinType(declaration) || site.dialect.rewrites(site, declaration, span);
  });
}

void nameOverload(Names &names, const FunctionDecl *function) {
  if (function->hasAttr<OverloadableAttr>() && !names.isRenamed(function))
    names.rename(function, names.global(function->getName()));
}

void nameAnonymousTags(Names &names, ArrayRef<const Decl *> declarations) {
  for (auto [index, declaration] : llvm::enumerate(declarations)) {
    const auto *record = dyn_cast<RecordDecl>(declaration);
    if (!record || !names.of(record).empty())
      continue;
    const auto *user = index + 1 < declarations.size() ? dyn_cast<NamedDecl>(declarations[index + 1]) : nullptr;
    names.rename(record, names.global((user && user->getIdentifier() ? user->getName() : "unnamed") + "_type"));
  }
}

Text declareTags(Emitter &out, ArrayRef<const Decl *> declarations) {
  SmallVector<Text> written;
  Span outer;
  for (const Decl *declaration : declarations) {
    const auto *tag = dyn_cast<TagDecl>(declaration);
    if (!tag || tag->isImplicit() || out.facts.regions.isHoisted(tag) || outer.contains(spanOfTag(out.tokens, tag)))
      continue;
    outer = spanOfTag(out.tokens, tag);
    written.push_back(declareTag(out, tag));
  }
  return out.text.lines(written);
}

static std::string functionDeclarator(Emitter &out, const FunctionDecl *function) {
  if (!function->getFunctionTypeLoc() || (!function->hasWrittenPrototype() && function->param_empty()))
    return out.types.declare(function->getType(), out.names.of(function));
  SmallVector<std::string> parameters;
  for (const ParmVarDecl *parameter : function->parameters())
    parameters.push_back(out.types.declareParameter(parameter->getType(), out.names.of(parameter)));
  if (function->isVariadic() || parameters.empty())
    parameters.push_back(function->isVariadic() ? "..." : "void");
  return out.types.declareValue(function->getReturnType(),
                                (out.names.of(function) + "(" + llvm::join(parameters, ", ") + ")").str());
}

static StringRef spell(StorageClass storage) {
  return storage == SC_Static          ? "static"
         : storage == SC_Extern        ? "extern"
         : storage == SC_PrivateExtern ? "UB_HIDDEN"
                                       : "";
}

Text declarationHead(Emitter &out, const NamedDecl *declaration) {
  Composer &text = out.text;
  Text attributes = attributesOf(out, declaration);
  StringRef name = out.names.of(declaration);
  if (const auto *alias = dyn_cast<TypedefNameDecl>(declaration))
    return text.join({text.format("typedef $0", out.types.declare(alias->getUnderlyingType(), name)), attributes}, " ");
  if (const auto *function = dyn_cast<FunctionDecl>(declaration))
    return text.join({attributes, text.code(function->hasAttr<C11NoReturnAttr>() ? "_Noreturn" : ""),
                      text.code(spell(function->getStorageClass())),
                      text.code(function->isInlineSpecified() ? "inline" : ""),
                      text.code(functionDeclarator(out, function))},
                     " ");
  Text declarator = text.code(out.types.declare(cast<ValueDecl>(declaration)->getType(), name));
  if (const auto *field = dyn_cast<FieldDecl>(declaration))
    return text.join(
        {declarator, field->isBitField() ? text.format(": $0", field->getBitWidthValue()) : nullptr, attributes}, " ");
  const auto *variable = cast<VarDecl>(declaration);
  return text.join({attributes, text.code(spell(variable->getStorageClass())),
                    text.code(variable->getTLSKind() == VarDecl::TLS_None ? "" : "_Thread_local"), declarator},
                   " ");
}

/// An overloaded function keeps the symbol that clang gives it, so that other files find it.
static Text symbolOf(Emitter &out, const Decl *declaration) {
  std::string symbol;
  const auto *function = dyn_cast<FunctionDecl>(declaration);
  if (const auto *label = declaration->getAttr<AsmLabelAttr>()) {
    symbol = label->getLabel();
  } else if (function && function->hasAttr<OverloadableAttr>() && function->isExternallyVisible()) {
    llvm::raw_string_ostream stream(symbol);
    std::unique_ptr<MangleContext>(out.context.createMangleContext())->mangleName(function, stream);
  }
  return symbol.empty() ? nullptr : out.text.format("UB_SYMBOL($0)", quoted(symbol));
}

Text plainDeclaration(Emitter &out, const NamedDecl *declaration, Text value) {
  Composer &text = out.text;
  Text head = declarationHead(out, declaration);
  Text symbol = symbolOf(out, declaration);
  Text whole = text.join({head, symbol}, " ");
  if (const auto *function = dyn_cast<FunctionDecl>(declaration); function && function->doesThisDeclarationHaveABody())
    return symbol ? text.format("$0;\n$1", whole, head) : head;
  if (const auto *cleanup = declaration->getAttr<CleanupAttr>())
    whole = text.format("UB_AT_EXIT($0) $1", out.names.of(cleanup->getFunctionDecl()), whole);
  return text.format(value ? "$0 = $1;" : "$0;", whole, value);
}

Text writeDeclaration(Emitter &out, const Decl *declaration) {
  if (isa<TagDecl>(declaration) || redefinesBuiltinType(declaration))
    return nullptr;
  const auto *variable = dyn_cast<VarDecl>(declaration);
  if (Text local = variable ? out.dialect.declareLocal(out, variable) : nullptr)
    return local;
  bool hasValue = variable && variable->hasInit() && !isa<ImplicitValueInitExpr>(variable->getInit());
  return plainDeclaration(out, cast<NamedDecl>(declaration), hasValue ? out.value(variable->getInit()) : nullptr);
}

void indexDeclarationGroup(Site &site, ArrayRef<const Decl *> group, Span span, const void *node) {
  if (!isRewritten(site, group, span))
    return;
  nameAnonymousTags(site.names, group);
  bool followsLabel = span.begin > 0 && site.tokens[span.begin - 1].is(tok::colon);
  site.replace(span, node, "declaration",
               [followsLabel, declarations = SmallVector<const Decl *>(group)](Emitter &out) {
                 SmallVector<Text> written{declareTags(out, declarations)};
                 for (const Decl *declaration : declarations)
                   if (!out.facts.regions.isHoisted(declaration))
                     written.push_back(writeDeclaration(out, declaration));
                 Text lines = out.text.lines(written);
                 return lines || !followsLabel ? lines : out.text.code(";");
               });
}

static bool takesSeveralStatements(const Analyses &facts, const VarDecl *variable) {
  return holdsWeak(variable->getType()) || variable->getType()->isVariableArrayType() ||
         variable->hasAttr<CleanupAttr>() || facts.variables.useOf(variable).isInOwnInitializer ||
         facts.steps.listOf(variable);
}

void indexFor(Site &site, const ForStmt *loop) {
  const auto *first = dyn_cast_or_null<DeclStmt>(loop->getInit());
  if (!first || !isRewritten(site, SmallVector<const Decl *>(first->decls()), {}))
    return;
  const auto *variable = first->isSingleDecl() ? dyn_cast<VarDecl>(first->getSingleDecl()) : nullptr;
  if (variable && !takesSeveralStatements(site.facts, variable))
    return;
  site.replace(loop, "declaration", [loop, first](Emitter &out) {
    Span rest{out.tokens.span(first).end, out.tokens.spanOfStatement(loop).end};
    return out.text.format("{\n  $0\n  for (; $1\n}", out.inside(out.tokens.span(first), loop), out.inside(rest, loop));
  });
}

void indexFields(Site &site, const RecordDecl *record) {
  if (llvm::none_of(record->fields(), [](const Decl *field) { return spellsBlock(field); }))
    return;
  SmallVector<const Decl *> group;
  Span span{site.tokens.span(record->getBraceRange()).begin + 1, 0};
  for (const Decl *member : record->decls()) {
    unsigned token = site.tokens.find(member->getLocation());
    if (token == NoIndex || !isa<FieldDecl, TagDecl>(member))
      continue;
    while (token >= (span.end = site.tokens.next(span.begin, tok::semi) + 1)) {
      indexDeclarationGroup(site, std::exchange(group, {}), span, record);
      span.begin = span.end;
    }
    group.push_back(member);
  }
  indexDeclarationGroup(site, group, span, record);
}

/// A parameter or a type name, from its first token. Clang's range can end early, at a qualifier inside it.
static Span spanOfDeclarator(const Tokens &tokens, SourceLocation start) {
  unsigned begin = tokens.find(start), end = begin;
  if (begin == NoIndex)
    return {};
  while (tokens[begin - 1].isOneOf(tok::kw__Complex, tok::kw_const, tok::kw_volatile))
    --begin;
  while (!tokens[end].isOneOf(tok::comma, tok::r_paren, tok::colon, tok::semi, tok::eof))
    end = tokens[end].isOneOf(tok::l_paren, tok::l_square, tok::l_brace, tok::less) ? tokens.afterMatch(end) : end + 1;
  return {begin, end};
}

void indexParameter(Site &site, const ParmVarDecl *parameter) {
  if (spellsBlock(parameter))
    site.replace(spanOfDeclarator(site.tokens, parameter->getBeginLoc()), parameter, "declaration",
                 [parameter](Emitter &out) {
                   return out.text.code(out.types.declareParameter(parameter->getType(), out.names.of(parameter)));
                 });
}

void indexTypeName(Site &site, TypeLoc type) {
  if (spellsBlock(type))
    site.replaceSyntax(spanOfDeclarator(site.tokens, type.getBeginLoc()), "type",
                       [written = type.getType()](Emitter &out) { return out.text.code(out.types.declare(written)); });
}

// `Shelf *` would not do: a star belongs to one declarator, and a qualifier in front would go to the class.
void indexTypeOf(Site &site, TypeOfExprTypeLoc type, bool evenInSystemMacros) {
  QualType meant = type.getUnderlyingExpr()->getType();
  if (!meant->isObjCObjectPointerType() && !meant->isBlockPointerType())
    return;
  Span span = site.tokens.span(type.getSourceRange());
  if (evenInSystemMacros || !site.source.macros.isInSystemMacroBody(span.begin))
    site.replaceSyntax(span, "type", [meant](Emitter &out) {
      std::string name = out.types.declareValue(meant);
      return out.text.format(StringRef(name).ends_with("*") ? "__typeof__($0)" : "$0", name);
    });
}

} // namespace unbracket
