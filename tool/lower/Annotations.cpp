#include "lower/Annotations.h"

#include "lower/cxx/OwnerTypes.h"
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

static void indexAttributeGroup(Unit &unit, Span group) {
  const Tokens &tokens = unit.tokens;
  SmallVector<Span> kept;
  bool dropsAny = false;
  for (unsigned token = group.begin + 3; token + 2 < group.end; ++token) {
    if (tokens[token].is(tok::comma))
      continue;
    Span attribute{token, tokens[token + 1].is(tok::l_paren) ? tokens.afterMatch(token + 1) : token + 1};
    // A comma makes it the name of a Mach-O segment and section.
    if (isBeyondGcc(tokens.word(token)) ||
        (bareName(tokens.word(token)) == "section" && tokens.spelling(tokens[token + 2]).contains(',')))
      unit.renderer.add(group, Renderer::LastOrder, "attribute", [&unit, token]() -> Text {
        unit.refuse(unit.tokens[token].getLocation(),
                    "the attribute '" + unit.tokens.word(token) + "', which gcc lacks");
        return nullptr;
      });
    if (isForGcc(tokens, token))
      kept.push_back(attribute);
    else
      dropsAny = true;
    token = attribute.end;
  }
  if (dropsAny)
    unit.renderer.add(group, Renderer::LastOrder, "attribute", [&unit, kept] {
      Text list =
          unit.text.join(llvm::map_to_vector(kept, [&](Span span) { return unit.renderer.render(span); }), ", ");
      return list ? unit.text.format("__attribute__(($0))", list) : nullptr;
    });
}

/// What gcc 12 calls a keyword or a number of clang's or of C23's, and what g++ calls one of C's. Empty if it knows it
/// as it is.
static std::string olderSpelling(const Unit &unit, unsigned index) {
  static const llvm::StringMap<StringRef> Keywords = {{"bool", "_Bool"},
                                                      {"true", "((_Bool)1)"},
                                                      {"false", "((_Bool)0)"},
                                                      {"nullptr", "((void *)0)"},
                                                      {"alignas", "_Alignas"},
                                                      {"alignof", "_Alignof"},
                                                      {"static_assert", "_Static_assert"},
                                                      {"constexpr", "const"},
                                                      {"thread_local", "_Thread_local"}};
  const Token &token = unit.tokens[index];
  if (token.is(tok::kw___private_extern__))
    return "UB_HIDDEN";
  if (token.isOneOf(tok::kw___objc_yes, tok::kw___objc_no))
    return token.is(tok::kw___objc_yes) ? "1" : "0";
  static const llvm::StringMap<StringRef> InCxx = {{"_Static_assert", "static_assert"},
                                                   {"_Alignof", "__alignof__"},
                                                   {"_Alignas", "alignas"},
                                                   {"__auto_type", "auto"},
                                                   {"_Thread_local", "__thread"},
                                                   {"_Noreturn", "__attribute__((noreturn))"},
                                                   {"__builtin_complex", "ub::complex"}};
  if (unit.isCxx())
    return unit.source.macros.isInSystemMacroBody(index) ? "" : InCxx.lookup(unit.tokens.word(index)).str();
  if (!unit.context.getLangOpts().C23 || token.is(tok::identifier) || unit.source.macros.isInSystemMacroBody(index))
    return "";
  if (token.is(tok::kw_auto) && unit.tokens[index + 2].is(tok::equal))
    return "__auto_type";
  if (token.isNot(tok::numeric_constant))
    return Keywords.lookup(unit.tokens.word(index)).str();
  std::string digits = unit.tokens.spelling(token).str();
  return std::erase(digits, '\'') > 0 ? digits : "";
}

void indexAnnotations(Unit &unit, Span span) {
  for (unsigned token = span.begin; token < span.end; ++token) {
    const Token &current = unit.tokens[token];
    bool isNoise = current.isOneOf(tok::kw__Nonnull, tok::kw__Nullable, tok::kw__Nullable_result,
                                   tok::kw__Null_unspecified, tok::kw___kindof, tok::kw___bridge,
                                   tok::kw___bridge_transfer, tok::kw___bridge_retained, tok::kw___bridge_retain);
    if (isNoise)
      unit.replaceTokens(Span::at(token), "annotation", "");
    else if (std::string older = olderSpelling(unit, token); !older.empty())
      unit.replaceTokens(Span::at(token), "keyword", older);
    else if (current.is(tok::kw___attribute) && !unit.source.macros.isInSystemMacroBody(token))
      indexAttributeGroup(unit, {token, unit.tokens.afterMatch(token + 1)});
  }
}

// The ranges in a nested list are unreliable, so the type is written afresh from its first token.
void indexObjectType(Unit &unit, TypeLoc type) {
  const Tokens &tokens = unit.tokens;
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
  unit.replaceTokens({open, end}, "type arguments",
                     ((hasBase ? "" : "id") + cxx::sharedAngle(tokens, {open, end})).str());
}

Text attributesOf(Unit &unit, const Decl *declaration) {
  SmallVector<Text> kept;
  for (const Attr *attribute : declaration->attrs()) {
    if (attribute->isImplicit() || attribute->isInherited() || isa<CleanupAttr>(attribute))
      continue;
    Span span = unit.tokens.span(attribute->getRange());
    if (const auto *aligned = dyn_cast<AlignedAttr>(attribute))
      kept.push_back(
          unit.text.format("aligned($0)", aligned->getAlignment(unit.context) / unit.context.getCharWidth()));
    else if (!span.empty() && isForGcc(unit.tokens, span.begin) && !isa<FormatAttr, ModeAttr>(attribute))
      kept.push_back(unit.renderer.render(span));
  }
  return kept.empty() ? nullptr : unit.text.format("__attribute__(($0))", unit.text.join(kept, ", "));
}

} // namespace unbracket
