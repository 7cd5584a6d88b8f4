#include "frontend/Survey.h"

#include "frontend/OldNullability.h"

#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace unbracket {
namespace {

/// Both compilers define `__GNUC__`, and for C neither defines `__OBJC__` or `__BLOCKS__`.
bool tellsCompilersApart(StringRef macro, bool readsValue) {
  if (macro.starts_with("__GNUC_") || macro == "__GNUG__")
    return readsValue;
  if (macro.starts_with("__has_"))
    return !macro.starts_with("__has_include");
  return macro.starts_with("__clang") || macro == "__llvm__" || macro == "__is_identifier";
}

bool isHint(StringRef word) {
  static constexpr StringRef Hints[] = {"Pragma",
                                        "alloc_size",
                                        "always_inline",
                                        "builtin_assume",
                                        "builtin_expect",
                                        "builtin_prefetch",
                                        "builtin_unreachable",
                                        "cold",
                                        "const",
                                        "declspec",
                                        "deprecated",
                                        "extension",
                                        "fallthrough",
                                        "format",
                                        "hot",
                                        "inline",
                                        "malloc",
                                        "maybe_unused",
                                        "no_sanitize",
                                        "nodiscard",
                                        "noinline",
                                        "nonnull",
                                        "noreturn",
                                        "Noreturn",
                                        "nothrow",
                                        "pure",
                                        "restrict",
                                        "returns_nonnull",
                                        "sentinel",
                                        "unused",
                                        "used",
                                        "visibility",
                                        "warn_unused_result"};
  return llvm::is_contained(Hints, word.trim('_'));
}

/// Whether the text of a conditional, with all its branches, holds only directives and defines only hints.
bool choosesOnlyHints(SourceRange conditional, const Preprocessor &preprocessor) {
  const SourceManager &sources = preprocessor.getSourceManager();
  const auto [file, offset] = sources.getDecomposedLoc(conditional.getBegin());
  const StringRef buffer = sources.getBufferData(file);
  Lexer lexer(sources.getLocForStartOfFile(file), preprocessor.getLangOpts(), buffer.begin(), buffer.begin() + offset,
              buffer.end());
  llvm::StringMap<bool> definesHint;
  SmallVector<StringRef> line; // it starts in the middle of the #if
  Token token;
  lexer.LexFromRawLexer(token);
  for (lexer.LexFromRawLexer(token); token.isNot(tok::eof) && token.getLocation() < conditional.getEnd();
       lexer.LexFromRawLexer(token)) {
    if (token.isAtStartOfLine()) {
      if (token.isNot(tok::hash))
        return false;
      line.clear();
    } else if (token.is(tok::raw_identifier)) {
      line.push_back(token.getRawIdentifier());
      if (line.front() == "include" || line.back() == "pack")
        return false;
      if (line.front() == "define" && line.size() > 1)
        definesHint[line[1]] |= line.size() > 2 && isHint(line.back());
    }
  }
  return llvm::all_of(definesHint, [](const auto &macro) { return macro.second; });
}

class BranchFinder : public PPCallbacks {
public:
  BranchFinder(Preprocessor &preprocessor, Survey &result)
      : preprocessor(preprocessor), sources(preprocessor.getSourceManager()), result(result) {}

  void MacroExpands(const Token &name, const MacroDefinition &, SourceRange, const MacroArgs *) override {
    if (preprocessor.isParsingIfOrElifDirective())
      test(name, true);
  }
  void Defined(const Token &name, const MacroDefinition &, SourceRange) override { test(name, false); }

  // Each of these comes after the macros of its condition.
  void If(SourceLocation at, SourceRange, ConditionValueKind) override { decide(at); }
  void Elif(SourceLocation, SourceRange, ConditionValueKind, SourceLocation opening) override { decide(opening); }
  void Ifdef(SourceLocation at, const Token &name, const MacroDefinition &) override {
    test(name, false);
    decide(at);
  }
  void Ifndef(SourceLocation at, const Token &name, const MacroDefinition &definition) override {
    Ifdef(at, name, definition);
  }

  void Endif(SourceLocation end, SourceLocation opening) override {
    if (!divergent.contains(opening) || sources.isInSystemHeader(opening))
      return;
    result.knowsGcc = true;
    if (!result.branch.empty() || sources.isInMainFile(opening) || choosesOnlyHints({opening, end}, preprocessor))
      return;
    const PresumedLoc place = sources.getPresumedLoc(opening);
    result.branch = (place.getFilename() + Twine(":") + Twine(place.getLine())).str();
  }

private:
  void test(const Token &name, bool readsValue) {
    isDivergent |= tellsCompilersApart(name.getIdentifierInfo()->getName(), readsValue);
  }

  void decide(SourceLocation opening) {
    if (std::exchange(isDivergent, false))
      divergent.insert(opening);
  }

  Preprocessor &preprocessor;
  const SourceManager &sources;
  Survey &result;
  bool isDivergent = false;
  llvm::DenseSet<SourceLocation> divergent;
};

class SurveyAction : public PreprocessorFrontendAction {
public:
  Survey result;

protected:
  void ExecuteAction() override {
    Preprocessor &preprocessor = getCompilerInstance().getPreprocessor();
    const SourceManager &sources = preprocessor.getSourceManager();
    predefineOldNullability(preprocessor);
    preprocessor.addPPCallbacks(std::make_unique<BranchFinder>(preprocessor, result));
    preprocessor.IgnorePragmas();
    preprocessor.EnterMainSourceFile();
    Token token;
    do {
      preprocessor.Lex(token);
      respellOldNullability(preprocessor, token);
      result.hasNullability |= isNullability(token) && !sources.isInSystemHeader(token.getLocation());
      result.hasTemplates |= token.is(tok::kw_template) && !sources.isInSystemHeader(token.getLocation());
    } while (token.isNot(tok::eof));
  }
};

} // namespace

Survey survey(const Invocation &invocation, const Installation &installation) {
  SurveyAction action;
  llvm::raw_null_ostream nowhere;
  return runAction(action, invocation, installation, nowhere) ? action.result : Survey();
}

} // namespace unbracket
