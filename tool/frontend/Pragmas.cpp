#include "frontend/Pragmas.h"

#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace unbracket {
namespace {

struct Pragma {
  /// Its tokens without comments, with one space between each two.
  std::string words;
  /// The same with the user's spacing.
  std::string written;
  ArrayRef<Token> parsed;
  Preprocessor &preprocessor;

  bool startsWith(StringRef name) const { return StringRef(words + " ").starts_with((name + " ").str()); }
  bool has(StringRef phrase) const { return StringRef(" " + words + " ").contains((" " + phrase + " ").str()); }
  bool hasAny(std::initializer_list<StringRef> phrases) const {
    return llvm::any_of(phrases, [&](StringRef phrase) { return has(phrase); });
  }
};

Pragma lex(StringRef text, ArrayRef<Token> parsed, Preprocessor &preprocessor) {
  Pragma pragma{"", "", parsed, preprocessor};
  const std::string buffer = text.str();
  Lexer lexer(SourceLocation(), preprocessor.getLangOpts(), buffer.data(), buffer.data(),
              buffer.data() + buffer.size());
  Token token;
  for (lexer.LexFromRawLexer(token); token.isNot(tok::eof); lexer.LexFromRawLexer(token)) {
    StringRef spelling(lexer.getBufferLocation() - token.getLength(), token.getLength());
    if (spelling.starts_with("/*")) // it ends on a later line
      break;
    if (spelling.starts_with("\\"))
      spelling = spelling.ltrim("\\\r\n");
    pragma.words += ((pragma.words.empty() ? "" : " ") + spelling).str();
    pragma.written += ((!pragma.written.empty() && token.hasLeadingSpace() ? " " : "") + spelling).str();
  }
  return pragma;
}

PragmaReading pass(const Pragma &pragma) { return {.inPlace = {pragma.written}}; }
PragmaReading drop(const Pragma &) { return {}; }
PragmaReading hide(const Pragma &) { return {.inlines = Inlines::UserHeaders}; }
PragmaReading hideLayout(const Pragma &) { return {.inlines = Inlines::AllHeaders}; }
PragmaReading refuseIf(bool isRefused) { return {.isRefused = isRefused}; }

PragmaReading rewrite(const Pragma &pragma, SmallVector<std::string, 1> replacements, Inlines inlines) {
  const bool isSame =
      replacements.size() == 1 && lex(replacements.front(), {}, pragma.preprocessor).words == pragma.words;
  return isSame ? pass(pragma) : PragmaReading{.inPlace = std::move(replacements), .inlines = inlines};
}

PragmaReading macroStack(const Pragma &pragma) {
  const StringRef name = StringRef(pragma.written).split('"').second.split('"').first;
  return {.inPlace = {pragma.written}, .macro = pragma.preprocessor.getIdentifierInfo(name)};
}

PragmaReading pack(const Pragma &pragma) {
  if (pragma.parsed.empty())
    return hideLayout(pragma);
  const auto &info = *static_cast<const Sema::PragmaPackInfo *>(pragma.parsed.front().getAnnotationValue());
  if (info.Action == Sema::PSK_Show)
    return drop(pragma);
  const std::string label = info.SlotLabel.empty() ? "" : ", " + info.SlotLabel.str();
  const std::string alignment =
      info.Alignment.is(tok::numeric_constant) ? pragma.preprocessor.getSpelling(info.Alignment) : "";
  SmallVector<std::string, 1> replacements;
  if (info.Action & Sema::PSK_Pop)
    replacements.push_back("pack(pop" + label + ")");
  if (info.Action & Sema::PSK_Push)
    replacements.push_back("pack(push" + label + (alignment.empty() ? "" : ", ") + alignment + ")");
  else if (replacements.empty() || !alignment.empty())
    replacements.push_back("pack(" + alignment + ")");
  return rewrite(pragma, std::move(replacements), Inlines::AllHeaders);
}

// It shares the stack of `pack`. Clang itself refuses mac68k, and the other modes are all the natural one on Linux.
PragmaReading align(const Pragma &pragma) {
  if (pragma.parsed.empty())
    return drop(pragma);
  switch (
      static_cast<PragmaOptionsAlignKind>(reinterpret_cast<uintptr_t>(pragma.parsed.front().getAnnotationValue()))) {
  case PragmaOptionsAlignKind::Reset:
    return rewrite(pragma, {"pack(pop)"}, Inlines::AllHeaders);
  case PragmaOptionsAlignKind::Packed:
    return rewrite(pragma, {"pack(push, 1)"}, Inlines::AllHeaders);
  default:
    return rewrite(pragma, {"pack(push)", "pack()"}, Inlines::AllHeaders);
  }
}

PragmaReading microsoftLayout(const Pragma &pragma) {
  const bool isOn = !pragma.parsed.empty() && pragma.parsed.front().getAnnotationValue() != nullptr;
  return {.inlines = isOn ? Inlines::AllHeaders : Inlines::NoHeader, .isRefused = isOn};
}

PragmaReading symbols(const Pragma &pragma) {
  if (pragma.parsed.empty())
    return hide(pragma);
  std::string text = StringRef(pragma.words).split(' ').first.str();
  for (auto [index, name] : llvm::enumerate(pragma.parsed.drop_front())) {
    text += index > 0 && pragma.parsed.front().is(tok::annot_pragma_weakalias) ? " = " : " ";
    text += name.getIdentifierInfo()->getName();
  }
  return rewrite(pragma, {text}, Inlines::UserHeaders);
}

// gcc wants a constant that names no macro which the output may lack.
PragmaReading unroll(const Pragma &pragma) {
  return llvm::all_of(StringRef(pragma.words).rsplit(' ').second, llvm::isDigit) && !pragma.words.ends_with("unroll")
             ? pass(pragma)
             : hide(pragma);
}

// Fusing is never required, so the whole file may do without it. The second pragma is for clang as the back end.
PragmaReading contraction(const Pragma &pragma) {
  if (!pragma.hasAny({"OFF", "contract ( off )"}))
    return drop(pragma);
  return {.atTop = {"GCC optimize(\"fp-contract=off\")", "STDC FP_CONTRACT OFF"}};
}

// What asks for exact arithmetic changes nothing, unless a flag has allowed the other kind.
bool isInexact(const Pragma &pragma) {
  const LangOptions &language = pragma.preprocessor.getLangOpts();
  return language.FastMath || language.AllowFPReassoc || language.AllowRecip || language.NoHonorNaNs ||
         language.NoHonorInfs || language.NoSignedZero;
}

PragmaReading floatingPoint(const Pragma &pragma) {
  if (pragma.hasAny({"( on )", "( off )"}) && pragma.hasAny({"reassociate", "reciprocal"}) &&
      pragma.hasAny({"reassociate ( on )", "reciprocal ( on )"}) != isInexact(pragma))
    return refuseIf(true);
  return pragma.hasAny({"strict", "maytrap", "double", "extended"}) ? refuseIf(true) : contraction(pragma);
}

PragmaReading floatControl(const Pragma &pragma) {
  if (pragma.has("precise"))
    return refuseIf(pragma.has("off") != isInexact(pragma));
  return refuseIf(pragma.has("except") && !pragma.has("off"));
}

PragmaReading complexRange(const Pragma &pragma) {
  return refuseIf(!pragma.has("DEFAULT") && pragma.has("ON") != pragma.preprocessor.getLangOpts().FastMath);
}

PragmaReading environment(const Pragma &pragma) {
  return refuseIf(!pragma.hasAny({"OFF", "DEFAULT", "FE_DYNAMIC", "FE_TONEAREST"}));
}

// An empty name goes back to the usual section.
PragmaReading section(const Pragma &pragma) {
  const StringRef words = pragma.words;
  return refuseIf(words.count('=') != words.count("= \"\""));
}

/// Whether the parser has done all that the attribute asks, or it is only a hint.
bool needsNothingOfGcc(StringRef attribute) {
  static constexpr StringRef Prefixes[] = {"objc_", "ns_", "cf_", "os_", "swift_"};
  static constexpr StringRef Names[] = {
      "always_inline", "annotate",      "availability",      "cold",    "deprecated", "enum_extensibility",
      "flag_enum",     "hot",           "maybe_unused",      "minsize", "nodebug",    "external_source_symbol",
      "nodiscard",     "noescape",      "noinline",          "optnone", "unused",     "unsafe_buffer_usage",
      "unavailable",   "uninitialized", "warn_unused_result"};
  attribute = attribute.trim('_');
  return llvm::is_contained(Names, attribute) ||
         llvm::any_of(Prefixes, [&](StringRef prefix) { return attribute.starts_with(prefix); });
}

/// Puts each macro's body before its arguments, which is enough to find the names of attributes.
void openMacros(StringRef word, Preprocessor &preprocessor, SmallVectorImpl<const MacroInfo *> &opened,
                std::vector<std::string> &words) {
  const MacroInfo *macro = preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(word));
  if (!macro || llvm::is_contained(opened, macro)) {
    words.push_back(word.str());
    return;
  }
  opened.push_back(macro);
  for (const Token &token : macro->tokens())
    openMacros(preprocessor.getSpelling(token), preprocessor, opened, words);
}

// Clang keeps what it parsed of this pragma to itself.
PragmaReading attributes(const Pragma &pragma) {
  std::vector<std::string> words;
  SmallVector<const MacroInfo *> opened;
  for (StringRef word : llvm::split(pragma.words, ' '))
    openMacros(word, pragma.preprocessor, opened, words);
  words.emplace_back();

  int depth = 0; // within one list of attributes
  for (size_t index = 0; index + 1 < words.size(); ++index) {
    const StringRef word = words[index];
    if (depth == 0 && word.starts_with("__attribute")) {
      depth = 1;
      ++index;
    } else if (word == "[" || (depth > 0 && word == "(")) {
      ++depth;
    } else if (word == "]" || (depth > 0 && word == ")")) {
      --depth;
    } else if (word == "__declspec" || (depth == 2 && isAsciiIdentifierStart(word.front()) &&
                                        !words[index + 1].starts_with(":") && !needsNothingOfGcc(word))) {
      return refuseIf(true);
    }
  }
  return drop(pragma);
}

// gcc agrees about plain C. But lowering moves code and adds temporaries, which would change what threads share.
PragmaReading openMP(const Pragma &pragma) {
  return pragma.parsed.empty() ? hide(pragma) : PragmaReading{.inPlace = {pragma.written}, .isRefused = true};
}

struct Rule {
  PragmaReading (*read)(const Pragma &);
  /// The first words of each pragma.
  std::initializer_list<StringRef> names;
};

const Rule Rules[] = {
    {pass, {"GCC visibility"}},
    {macroStack, {"push_macro", "pop_macro"}},
    {pack, {"pack"}},
    {align, {"options", "align"}},
    {microsoftLayout, {"ms_struct"}},
    {symbols, {"weak", "redefine_extname"}},
    {unroll, {"GCC unroll"}},
    {contraction, {"STDC FP_CONTRACT"}},
    {floatingPoint, {"clang fp"}},
    {floatControl, {"float_control"}},
    {complexRange, {"STDC CX_LIMITED_RANGE"}},
    {environment, {"STDC FENV_ACCESS", "STDC FENV_ROUND"}},
    {section, {"clang section"}},
    {attributes, {"clang attribute"}},
    {openMP, {"omp"}},
    // Hints to the optimizer, and to warnings.
    {drop, {"clang loop", "unroll", "nounroll", "unroll_and_jam", "nounroll_and_jam", "GCC nounroll", "unused"}},
    // Only gcc would obey these.
    {hide,
     {"GCC optimize", "GCC target", "GCC push_options", "GCC pop_options", "GCC reset_options", "GCC ivdep",
      "GCC novector", "STDC FLOAT_CONST_DECIMAL64", "acc"}},
    {hideLayout, {"scalar_storage_order"}},
};

} // namespace

PragmaReading readPragma(StringRef text, ArrayRef<Token> parsed, Preprocessor &preprocessor) {
  const Pragma pragma = lex(text, parsed, preprocessor);
  for (const Rule &rule : Rules)
    if (llvm::any_of(rule.names, [&](StringRef name) { return pragma.startsWith(name); }))
      return rule.read(pragma);
  if (!parsed.empty() && parsed.front().is(tok::annot_pragma_pack)) // the words of a __pragma are not known
    return pack(pragma);
  // Any other that changes the code goes through the parser. The rest steer warnings, editors or the preprocessor.
  return refuseIf(!parsed.empty());
}

unsigned operandsAfter(const Token &annotation) {
  if (annotation.isOneOf(tok::annot_pragma_unused, tok::annot_pragma_weak))
    return 1;
  return annotation.isOneOf(tok::annot_pragma_weakalias, tok::annot_pragma_redefine_extname) ? 2 : 0;
}

} // namespace unbracket
