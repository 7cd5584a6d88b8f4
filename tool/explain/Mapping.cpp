#include "explain/Mapping.h"

#include "explain/Highlighting.h"
#include "explain/TypeWords.h"

#include "clang/Lex/Lexer.h"

using namespace clang;
namespace json = llvm::json;

namespace unbracket {
namespace {

struct Bytes {
  size_t begin = 0, end = 0;
};

struct Link {
  Bytes source, code;
  int explanation = -1;
};

class Pane {
public:
  Pane(StringRef text, const LangOptions &language)
      : lexemes(highlight(text, language)), text(text), isCut(text.size() + 1), pieceAt(text.size() + 1) {
    for (const Lexeme &lexeme : lexemes)
      cut({lexeme.begin, lexeme.end});
    for (size_t line = text.find('\n'); line != StringRef::npos; line = text.find('\n', line + 1))
      cut({line, line + 1});
    cut({0, text.size()});
  }

  void cut(Bytes bytes) { isCut[bytes.begin] = isCut[bytes.end] = true; }

  /// Call after the last `cut`, and before `piece`.
  json::Object describe() {
    json::Array pieces;
    std::string styles;
    auto lexeme = lexemes.begin();
    for (size_t begin = 0, end = 1; end <= text.size(); ++end) {
      if (!isCut[end])
        continue;
      while (lexeme != lexemes.end() && lexeme->end <= begin)
        ++lexeme;
      styles += static_cast<char>(lexeme != lexemes.end() && lexeme->begin <= begin ? lexeme->style : Style::Plain);
      pieces.push_back(jsonString(text.slice(begin, end).rtrim('\r')));
      pieceAt[end] = pieces.size();
      begin = end;
    }
    return json::Object{{"pieces", std::move(pieces)}, {"styles", std::move(styles)}};
  }

  unsigned piece(size_t byte) const { return pieceAt[byte]; }

  std::vector<Lexeme> lexemes;

private:
  StringRef text;
  std::vector<bool> isCut;
  std::vector<unsigned> pieceAt;
};

class Mapper {
public:
  Mapper(const Rendering &rendering, const Constructs &constructs)
      : rendering(rendering), constructs(constructs), manager(rendering.output.source.manager),
        language(rendering.output.context.getLangOpts()), source(manager.getBufferData(manager.getMainFileID())) {}

  json::Object map(Text shown) {
    const auto onWritten = [&](const Fragment &fragment, size_t begin, size_t end) { add(fragment, {begin, end}); };
    LayoutOptions layout = rendering.layout;
    layout.onWritten = onWritten;
    code = layOut(shown, layout);

    Pane sourcePane(source, language), codePane(code, language);
    explainTypeStrings(codePane.lexemes);
    for (Link &link : links) {
      link.code.begin = link.code.end - StringRef(code).slice(link.code.begin, link.code.end).ltrim().size();
      sourcePane.cut(link.source);
      codePane.cut(link.code);
    }
    json::Object result{{"source", sourcePane.describe()}, {"code", codePane.describe()}};
    json::Array rows;
    for (const Link &link : links)
      rows.push_back({sourcePane.piece(link.source.begin), sourcePane.piece(link.source.end),
                      codePane.piece(link.code.begin), codePane.piece(link.code.end), link.explanation});
    result["links"] = std::move(rows);
    result["explanations"] = std::move(explanations);
    return result;
  }

private:
  void add(const Fragment &fragment, Bytes written) {
    if (written.begin == written.end)
      return;
    Bytes origin = locate(fragment.source);
    if (fragment.kind == Fragment::Code && origin.end > 0) {
      // A macro invocation that stays closed is copied as one token.
      if (source.substr(origin.begin).starts_with(fragment.text))
        origin.end = origin.begin + fragment.text.size();
      links.push_back({origin, written});
    } else if (fragment.kind == Fragment::Group && !fragment.label.empty()) {
      // A table stands for a whole container, whose first line is enough to point at.
      if (fragment.label.ends_with(" table"))
        origin.end = std::min(origin.end, source.find('\n', origin.begin));
      links.push_back({origin, written, intern(constructs.explain(fragment))});
    }
  }

  /// What a macro's body wrote is located at the invocation.
  Bytes locate(SourceRange range) const {
    if (range.isInvalid())
      return {};
    CharSourceRange written = Lexer::makeFileCharRange(CharSourceRange::getTokenRange(range), manager, language);
    if (written.isInvalid())
      written = Lexer::makeFileCharRange(manager.getExpansionRange(range), manager, language);
    if (written.isInvalid() || !manager.isWrittenInMainFile(written.getBegin()))
      return {};
    return {manager.getFileOffset(written.getBegin()), manager.getFileOffset(written.getEnd())};
  }

  /// Those in the tables' fields and in the descriptors of blocks.
  void explainTypeStrings(ArrayRef<Lexeme> lexemes) {
    llvm::DenseSet<size_t> copied;
    for (const Link &link : links)
      if (link.explanation < 0)
        copied.insert(link.code.end);
    const auto spelling = [&](size_t index) { return StringRef(code).slice(lexemes[index].begin, lexemes[index].end); };
    bool isInDescriptor = false;
    for (size_t index = 3; index < lexemes.size(); ++index) {
      isInDescriptor |= spelling(index).starts_with("UB_DESCRIPTOR");
      if (lexemes[index].style != Style::String || copied.contains(lexemes[index].end))
        continue;
      const bool isField =
          spelling(index - 3) == "." && llvm::is_contained({"type", "types", "attributes"}, spelling(index - 2));
      if (!std::exchange(isInDescriptor, false) && !isField)
        continue;
      std::string encoding = spelling(index).drop_front().drop_back().str();
      llvm::erase(encoding, '\\');
      if (std::string words = summarize(encoding); !words.empty())
        links.push_back({{}, {lexemes[index].begin, lexemes[index].end}, intern({"type string", std::move(words)})});
    }
  }

  int intern(const Explanation &explanation) {
    const auto [entry, isNew] = numbers.try_emplace(explanation.title + explanation.sentence, explanations.size());
    if (isNew)
      explanations.push_back(json::Array{jsonString(explanation.title), jsonString(explanation.sentence)});
    return entry->second;
  }

  const Rendering &rendering;
  const Constructs &constructs;
  const SourceManager &manager;
  const LangOptions &language;
  StringRef source;
  std::string code;
  std::vector<Link> links;
  json::Array explanations;
  llvm::StringMap<int> numbers;
};

} // namespace

json::Value jsonString(StringRef bytes) { return json::isUTF8(bytes) ? bytes.str() : json::fixUTF8(bytes); }

json::Object mapSourceToCode(const Rendering &rendering, Text shown, const Constructs &constructs) {
  return Mapper(rendering, constructs).map(shown);
}

} // namespace unbracket
