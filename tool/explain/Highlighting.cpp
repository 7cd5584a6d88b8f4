#include "explain/Highlighting.h"

#include "clang/Basic/IdentifierTable.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace unbracket {

static Style styleOfWord(StringRef word, const IdentifierTable &keywords) {
  static constexpr StringRef Predefined[] = {"self", "super", "_cmd", "id", "nil", "YES", "NO", "SEL", "instancetype"};
  if (word.starts_with("UB_") || word.starts_with("ub_") || word.starts_with("objc_"))
    return Style::Runtime;
  const auto found = keywords.find(word);
  const bool isKeyword = found != keywords.end() && found->second->getTokenID() != tok::identifier;
  return isKeyword || llvm::is_contained(Predefined, word) ? Style::Keyword : Style::Plain;
}

std::vector<Lexeme> highlight(StringRef code, const LangOptions &language) {
  const IdentifierTable keywords(language);
  Lexer lexer(SourceLocation(), language, code.begin(), code.begin(), code.end());
  lexer.SetCommentRetentionState(true);
  std::vector<Lexeme> lexemes;
  bool followsSigil = false;
  Token token;
  for (lexer.LexFromRawLexer(token); token.isNot(tok::eof); lexer.LexFromRawLexer(token)) {
    const size_t end = lexer.getBufferLocation() - code.begin();
    const bool isSigil = token.is(tok::at) || (token.is(tok::hash) && token.isAtStartOfLine());
    Style style = Style::Plain;
    if (token.is(tok::comment))
      style = Style::Comment;
    else if (token.is(tok::numeric_constant))
      style = Style::Number;
    else if (token.isLiteral())
      style = Style::String;
    else if (isSigil)
      style = Style::Keyword;
    else if (token.is(tok::raw_identifier))
      style = followsSigil ? Style::Keyword : styleOfWord(token.getRawIdentifier(), keywords);
    lexemes.push_back({end - token.getLength(), end, style});
    followsSigil = isSigil;
  }
  return lexemes;
}

static StringRef escapeFor(Style style) {
  switch (style) {
  case Style::Keyword:
    return "\033[35m";
  case Style::String:
    return "\033[32m";
  case Style::Number:
    return "\033[33m";
  case Style::Comment:
    return "\033[90m";
  case Style::Runtime:
    return "\033[36m";
  default:
    return "";
  }
}

std::string colorForTerminal(const std::string &code, const LangOptions &language) {
  std::string colored;
  size_t written = 0;
  for (const Lexeme &lexeme : highlight(code, language)) {
    if (lexeme.style == Style::Plain)
      continue;
    colored.append(code, written, lexeme.begin - written).append(escapeFor(lexeme.style));
    colored.append(code, lexeme.begin, lexeme.end - lexeme.begin).append("\033[0m");
    written = lexeme.end;
  }
  return colored.append(code, written);
}

} // namespace unbracket
