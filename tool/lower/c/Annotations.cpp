#include "lower/c/Annotations.h"

#include "emit/Dialect.h"

#include "clang/AST/Attr.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace unbracket {

static StringRef bareName(StringRef name) {
  return name.size() > 4 && name.starts_with("__") && name.ends_with("__") ? name.drop_front(2).drop_back(2) : name;
}

// Clang has already acted on those that only give diagnostics, such as deprecated and warn_unused_result.
static bool isForGcc(const Tokens &tokens, unsigned attribute) {
  static const llvm::StringSet<> Shared = {"abi_tag",
                                           "init_priority",
                                           "alias",
                                           "aligned",
                                           "alloc_align",
                                           "alloc_size",
                                           "always_inline",
                                           "artificial",
                                           "assume_aligned",
                                           "cleanup",
                                           "cold",
                                           "common",
                                           "const",
                                           "constructor",
                                           "destructor",
                                           "fallthrough",
                                           "flatten",
                                           "gnu_inline",
                                           "hot",
                                           "ifunc",
                                           "leaf",
                                           "malloc",
                                           "may_alias",
                                           "mode",
                                           "ms_abi",
                                           "ms_struct",
                                           "naked",
                                           "no_instrument_function",
                                           "no_sanitize",
                                           "no_sanitize_address",
                                           "no_sanitize_thread",
                                           "no_split_stack",
                                           "no_stack_protector",
                                           "nocommon",
                                           "noinline",
                                           "nonstring",
                                           "noreturn",
                                           "nothrow",
                                           "packed",
                                           "pure",
                                           "regparm",
                                           "retain",
                                           "returns_nonnull",
                                           "returns_twice",
                                           "section",
                                           "sysv_abi",
                                           "target",
                                           "target_clones",
                                           "tls_model",
                                           "transparent_union",
                                           "unused",
                                           "used",
                                           "vector_size",
                                           "visibility",
                                           "weak",
                                           "weakref"};
  StringRef name = bareName(tokens.word(attribute));
  if (name == "format")
    return llvm::is_contained({"printf", "scanf", "strftime", "strfmon"}, bareName(tokens.word(attribute + 2)));
  return Shared.contains(name);
}

/// Those that change what the program does, and that gcc has nothing for.
static bool isBeyondGcc(StringRef name) {
  return llvm::is_contained({"address_space", "ext_vector_type", "matrix_type", "swiftcall", "swiftasynccall",
                             "vectorcall", "regcall", "musttail", "objc_class_stub", "cpu_dispatch", "cpu_specific"},
                            bareName(name));
}

static void indexAttributeGroup(Site &site, Span group) {
  const Tokens &tokens = site.tokens;
  SmallVector<Span> kept;
  bool dropsAny = false;
  for (unsigned token = group.begin + 3; token + 2 < group.end; ++token) {
    if (tokens[token].is(tok::comma))
      continue;
    Span attribute{token, tokens[token + 1].is(tok::l_paren) ? tokens.afterMatch(token + 1) : token + 1};
    // A comma makes it the name of a Mach-O segment and section.
    if (isBeyondGcc(tokens.word(token)) ||
        (bareName(tokens.word(token)) == "section" && tokens.spelling(tokens[token + 2]).contains(',')))
      site.replaceSyntax(group, "attribute", [token](Emitter &out) -> Text {
        out.refuse(out.tokens[token].getLocation(), "the attribute '" + out.tokens.word(token) + "', which gcc lacks");
        return nullptr;
      });
    if (isForGcc(tokens, token))
      kept.push_back(attribute);
    else
      dropsAny = true;
    token = attribute.end;
  }
  if (dropsAny)
    site.replaceSyntax(group, "attribute", [kept](Emitter &out) {
      Text list = out.text.join(llvm::map_to_vector(kept, [&](Span span) { return out.render(span); }), ", ");
      return list ? out.text.format("__attribute__(($0))", list) : nullptr;
    });
}

static std::string respell(const Site &site, unsigned index) {
  const Token &token = site.tokens[index];
  if (token.is(tok::kw___private_extern__))
    return "UB_HIDDEN";
  if (token.isOneOf(tok::kw___objc_yes, tok::kw___objc_no))
    return token.is(tok::kw___objc_yes) ? "1" : "0";
  std::string spelling = site.dialect.respell(site, index);
  return spelling.empty() || site.source.macros.isInSystemMacroBody(index) ? "" : spelling;
}

void indexAnnotations(Site &site, Span span) {
  for (unsigned token = span.begin; token < span.end; ++token) {
    const Token &current = site.tokens[token];
    bool isNoise = current.isOneOf(tok::kw__Nonnull, tok::kw__Nullable, tok::kw__Nullable_result,
                                   tok::kw__Null_unspecified, tok::kw___kindof, tok::kw___bridge,
                                   tok::kw___bridge_transfer, tok::kw___bridge_retained, tok::kw___bridge_retain);
    if (isNoise)
      site.replaceTokens(Span::at(token), "annotation", "");
    else if (std::string older = respell(site, token); !older.empty())
      site.replaceTokens(Span::at(token), "keyword", older);
    else if (current.is(tok::kw___attribute) && !site.source.macros.isInSystemMacroBody(token))
      indexAttributeGroup(site, {token, site.tokens.afterMatch(token + 1)});
  }
}

StringRef sharedAngle(const Tokens &tokens, Span span) {
  int open = 0;
  for (unsigned token = span.begin; token < span.end; ++token)
    open += tokens[token].is(tok::less) - tokens[token].is(tok::greater) - 2 * tokens[token].is(tok::greatergreater);
  return open < 0 && tokens[span.end - 1].is(tok::greatergreater) ? ">" : "";
}

// The ranges in a nested list are unreliable, so the type is written afresh from its first token.
void indexObjectType(Site &site, TypeLoc type) {
  const Tokens &tokens = site.tokens;
  auto object = type.getAs<ObjCObjectTypeLoc>();
  if (!object || (object.getNumTypeArgs() == 0 && object.getNumProtocols() == 0))
    return;
  unsigned open =
      tokens.find(object.getNumTypeArgs() > 0 ? object.getTypeArgsLAngleLoc() : object.getProtocolLAngleLoc());
  if (open == NoIndex)
    return;
  unsigned end = open;
  while (tokens[end].is(tok::less))
    end = tokens.afterMatch(end);
  bool hasBase = object.hasBaseTypeAsWritten() && tokens[open - 1].isOneOf(tok::identifier, tok::r_paren);
  site.replaceTokens({open, end}, "type arguments", ((hasBase ? "" : "id") + sharedAngle(tokens, {open, end})).str());
}

Text attributesOf(Emitter &out, const Decl *declaration) {
  SmallVector<Text> kept;
  for (const Attr *attribute : declaration->attrs()) {
    if (attribute->isImplicit() || attribute->isInherited() || isa<CleanupAttr>(attribute))
      continue;
    Span span = out.tokens.span(attribute->getRange());
    if (const auto *aligned = dyn_cast<AlignedAttr>(attribute))
      kept.push_back(out.text.format("aligned($0)", aligned->getAlignment(out.context) / out.context.getCharWidth()));
    else if (!span.empty() && isForGcc(out.tokens, span.begin) && !isa<FormatAttr, ModeAttr>(attribute))
      kept.push_back(out.render(span));
  }
  return kept.empty() ? nullptr : out.text.format("__attribute__(($0))", out.text.join(kept, ", "));
}

} // namespace unbracket
