#include "guess/Marking.h"

#include "frontend/AsWritten.h"
#include "guess/Attempt.h"

using namespace clang;

namespace unbracket {
namespace {

struct Part {
  enum Form : std::uint8_t { Expression, Initializer, Statement, Declaration };
  Span tokens;
  Form form;
};

struct Mark {
  unsigned begin, end;
  Part::Form form;
  std::string reason;
};

class PartFinder {
public:
  explicit PartFinder(const Outline &outline) : outline(outline), tokens(outline.tokens) {}

  /// What could be marked to hide `token`, smallest first.
  SmallVector<Part> partsAround(unsigned token) const {
    unsigned outermost = token;
    while (outline.parent(outermost) != NoIndex)
      outermost = outline.parent(outermost);
    Span declaration = declarationAround(outermost);
    bool holdsCode = !tokens[declaration.begin].isOneOf(tok::at, tok::kw_typedef, tok::kw_enum) &&
                     tokens[outermost - 1].isNot(tok::kw_struct) && tokens[outermost - 2].isNot(tok::kw_struct) &&
                     !(tokens[outermost].is(tok::l_brace) && declaration.begin == outermost);

    SmallVector<Part> parts;
    for (unsigned open = outline.parent(token); open != NoIndex; open = outline.parent(open)) {
      if (!holdsStatements(open))
        continue;
      for (unsigned start = open + 1, end = 0; start <= token; start = end)
        if (end = endOfStatement(start); token < end)
          addStatement({start, end}, token, holdsCode, parts);
    }
    addInitializer(declaration, token, parts);
    if (holdsCode && token != outermost && holdsStatements(outermost))
      parts.push_back({{outermost + 1, outline.partner(outermost)}, Part::Statement});
    parts.push_back({declaration, Part::Declaration});
    return parts;
  }

private:
  bool holdsStatements(unsigned open) const {
    if (tokens[open].isNot(tok::l_brace) || tokens[open - 1].isOneOf(tok::at, tok::equal))
      return false;
    return outline.parent(open) == NoIndex || tokens[open - 1].isOneOf(tok::caret, tok::kw_else) ||
           llvm::any_of(llvm::seq(open, outline.after(open)),
                        [&](unsigned token) { return tokens[token].is(tok::semi); });
  }

  bool hasHead(unsigned token) const {
    return tokens[token].isOneOf(tok::kw_if, tok::kw_for, tok::kw_while, tok::kw_switch) &&
           tokens[token + 1].is(tok::l_paren);
  }

  unsigned endOfStatement(unsigned token) const {
    if (tokens[token].is(tok::l_brace))
      return outline.after(token);
    if (hasHead(token)) {
      unsigned end = endOfStatement(outline.after(token + 1));
      return tokens[token].is(tok::kw_if) && tokens[end].is(tok::kw_else) ? endOfStatement(end + 1) : end;
    }
    bool isLabel = tokens[token].isOneOf(tok::kw_case, tok::kw_default);
    bool endsWithBrace =
        tokens[token].is(tok::at) &&
        llvm::is_contained({"try", "catch", "finally", "synchronized", "autoreleasepool"}, tokens.word(token + 1));
    tok::TokenKind last = isLabel ? tok::colon : endsWithBrace ? tok::l_brace : tok::semi;
    unsigned start = token;
    for (; !tokens[token].isOneOf(tok::r_brace, tok::eof); token = outline.after(token))
      if (tokens[token].is(last))
        return outline.after(token);
    return std::max(token, start + 1);
  }

  void addStatement(Span statement, unsigned token, bool isCode, SmallVectorImpl<Part> &parts) const {
    if (hasHead(statement.begin)) {
      unsigned body = outline.after(statement.begin + 1);
      unsigned end = endOfStatement(body);
      if (token >= body)
        addStatement(token < end ? Span{body, end} : Span{end + 1, statement.end}, token, isCode, parts);
      else if (tokens[statement.begin].isNot(tok::kw_for))
        parts.push_back({{statement.begin + 2, body - 1}, Part::Expression});
    } else if (tokens[statement.begin].isOneOf(tok::kw_case, tok::kw_default)) {
      return;
    } else {
      addInitializer(statement, token, parts);
    }
    if (!isCode)
      parts.push_back({statement, Part::Declaration});
    else if (tokens[statement.end - 1].is(tok::semi))
      parts.push_back({{statement.begin, statement.end - 1}, Part::Expression});
    else
      parts.push_back({statement, Part::Statement});
  }

  /// The variable stays declared, so that the statements that use it can be lowered.
  void addInitializer(Span statement, unsigned token, SmallVectorImpl<Part> &parts) const {
    unsigned start = statement.begin;
    while (start < statement.end && tokens[start].isNot(tok::equal))
      start = outline.after(start);
    bool declares = start >= statement.begin + 2 && tokens[start].is(tok::equal) &&
                    !tokens.word(statement.begin).empty() && tokens[start - 1].is(tok::identifier) &&
                    !tokens[start - 2].isOneOf(tok::period, tok::arrow);
    if (!declares || tokens[statement.end - 1].isNot(tok::semi))
      return;
    unsigned end = start + 1;
    while (end < statement.end - 1 && tokens[end].isNot(tok::comma))
      end = outline.after(end);
    // A value of the wrong type is blamed on the variable's name.
    if (token + 1 >= start && token < end)
      parts.push_back({{start + 1, end}, Part::Initializer});
  }

  bool startsDeclaration(unsigned token) const {
    if (token == 0 || tokens[token].is(tok::eof) || tokens[token - 1].is(tok::semi))
      return tokens[token].isNot(tok::l_brace);
    if (tokens[token - 2].is(tok::at) && tokens.word(token - 1) == "end")
      return true;
    if (!tokens[token].isAtStartOfLine())
      return false;
    return tokens[token - 1].is(tok::r_brace) || tokens[token].isOneOf(tok::minus, tok::plus, tok::kw_static) ||
           (tokens[token].is(tok::at) && !tokens.word(token + 1).empty());
  }

  Span declarationAround(unsigned token) const {
    Span span = {std::min(token, outline.partner(token)), outline.after(token)};
    while (span.begin > 0 && !startsDeclaration(span.begin))
      span.begin = std::min(span.begin - 1, outline.partner(span.begin - 1));
    while (!startsDeclaration(span.end))
      span.end = outline.after(span.end);
    return span;
  }

  const Outline &outline;
  const Tokens &tokens;
};

std::string marked(StringRef text, Part::Form form) {
  // Braces suit a struct, but the lowering of an object's variable would take them apart. So they are tried second.
  if (form == Part::Initializer && text.consume_front(AsWrittenMacro))
    return (AsWrittenValueMacro + text).str();
  if (form != Part::Declaration)
    return (AsWrittenMacro + "(" + text + (form == Part::Statement ? ");" : ")")).str();
  SmallVector<StringRef> pieces;
  text.split(pieces, "*/");
  return ("/* " + AsWrittenMacro + ": " + llvm::join(pieces, "* /") + " */").str();
}

} // namespace

bool markProblems(const Attempt &attempt, Marks &marks) {
  if (!attempt.outline.isBalanced)
    return false;
  const SourceManager &manager = attempt.sema.getSourceManager();
  const Tokens &tokens = attempt.outline.tokens;
  std::map<FileID, std::vector<Mark>> marksOfFile;
  for (const Problem &problem : attempt.problems) {
    unsigned token = attempt.tokenOf(problem);
    if (token == NoIndex || attempt.lineOfGuess(problem.location))
      continue;
    for (const Part &part : PartFinder(attempt.outline).partsAround(token)) {
      if (part.tokens.empty() || part.tokens.end > tokens.size())
        continue;
      SourceRange range(tokens[part.tokens.begin].getLocation(), tokens[part.tokens.end - 1].getLocation());
      CharSourceRange written =
          Lexer::makeFileCharRange(CharSourceRange::getTokenRange(range), manager, attempt.sema.getLangOpts());
      StringRef text = Lexer::getSourceText(written, manager, attempt.sema.getLangOpts());
      bool isMarked = part.form == Part::Initializer
                          ? text.starts_with(AsWrittenValueMacro)
                          : part.tokens.end - part.tokens.begin == 1 && text.starts_with(AsWrittenMacro);
      if (written.isInvalid() || isMarked)
        continue;
      auto [file, begin] = manager.getDecomposedLoc(written.getBegin());
      std::string place =
          (manager.getFilename(written.getBegin()) + ":" + Twine(manager.getLineNumber(file, begin))).str();
      if (manager.getFileEntryRefForID(file))
        marksOfFile[file].push_back(
            {begin, manager.getFileOffset(written.getEnd()), part.form, place + ": " + problem.message});
      break;
    }
  }

  for (auto &[file, found] : marksOfFile) {
    llvm::stable_sort(found,
                      [](const Mark &a, const Mark &b) { return std::tie(a.begin, b.end) < std::tie(b.begin, a.end); });
    StringRef original = manager.getBufferData(file);
    std::string text;
    unsigned copied = 0;
    for (const Mark &mark : found) {
      if (mark.begin < copied)
        continue;
      text += original.slice(copied, mark.begin).str() + marked(original.slice(mark.begin, mark.end), mark.form);
      copied = mark.end;
      if (!original.substr(mark.begin).starts_with(AsWrittenMacro))
        marks.reasons.push_back(mark.reason);
    }
    marks.files[manager.getFilename(manager.getLocForStartOfFile(file)).str()] = text + original.substr(copied).str();
  }
  return !marksOfFile.empty();
}

} // namespace unbracket
