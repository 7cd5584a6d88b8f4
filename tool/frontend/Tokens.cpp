#include "frontend/Tokens.h"

using namespace clang;

namespace unbracket {

Tokens::Tokens(const Transcript &transcript, const Preprocessor &preprocessor, const std::vector<bool> &wanted)
    : tokens(transcript.tokens), preprocessor(preprocessor) {
  endOfFile.startToken();
  endOfFile.setKind(tok::eof);
  indices.reserve(llvm::count_if(transcript.inclusionOfToken, [&](unsigned inclusion) { return wanted[inclusion]; }));
  for (unsigned index = 0; index < size(); ++index)
    if (wanted[transcript.inclusionOfToken[index]])
      indices.try_emplace(tokens[index].getLocation(), index);
}

unsigned Tokens::find(SourceLocation location) const {
  if (location.isInvalid())
    return NoIndex;
  if (auto found = indices.find(location); found != indices.end())
    return found->second;
  // The parser splits the `>>` that ends nested type arguments, and gives each half a location of its own.
  if (location.isMacroID()) {
    CharSourceRange split = preprocessor.getSourceManager().getImmediateExpansionRange(location);
    if (split.isCharRange())
      return find(split.getBegin());
  }
  unsigned whole = indices.lookup_or(location.getLocWithOffset(-1), NoIndex);
  return (*this)[whole].is(tok::greatergreater) ? whole : NoIndex;
}

Span Tokens::span(SourceRange range) const {
  unsigned first = find(range.getBegin());
  unsigned last = find(range.getEnd());
  return first == NoIndex || last == NoIndex ? Span{} : Span{first, last + 1};
}

Span Tokens::spanOfStatement(const Stmt *statement) const {
  Span whole = span(statement);
  if (!whole.empty() && tokens[whole.end - 1].is(tok::at))
    ++whole.end; // a bare @throw ends at its first token
  if (!whole.empty() && tokens[whole.end - 1].isNot(tok::semi) && (*this)[whole.end].is(tok::semi))
    ++whole.end;
  return whole;
}

static bool opens(const Token &token) { return token.isOneOf(tok::l_paren, tok::l_square, tok::l_brace); }
static bool closes(const Token &token) { return token.isOneOf(tok::r_paren, tok::r_square, tok::r_brace); }

unsigned Tokens::afterMatch(unsigned open) const {
  bool isAngle = tokens[open].is(tok::less);
  int depth = 0;
  unsigned index = open;
  do {
    const Token &token = tokens[index];
    if (isAngle && opens(token)) {
      index = afterMatch(index);
      continue;
    }
    if (isAngle)
      depth += token.is(tok::less) - token.is(tok::greater) - 2 * token.is(tok::greatergreater);
    else
      depth += opens(token) - closes(token);
    ++index;
  } while (depth > 0 && index < size());
  return index;
}

unsigned Tokens::next(unsigned start, tok::TokenKind kind) const {
  while (start < size() && tokens[start].isNot(kind))
    start = opens(tokens[start]) ? afterMatch(start) : start + 1;
  return start;
}

StringRef Tokens::spelling(const Token &token) const {
  if (const IdentifierInfo *identifier = token.getIdentifierInfo())
    return identifier->getName();
  if (const char *punctuator = tok::getPunctuatorSpelling(token.getKind()))
    return punctuator;
  SmallString<64> buffer;
  StringRef text = preprocessor.getSpelling(token, buffer);
  return text.data() == buffer.data() ? text.copy(cleanedSpellings) : text;
}

StringRef Tokens::word(unsigned index) const {
  const IdentifierInfo *identifier = (*this)[index].getIdentifierInfo();
  return identifier ? identifier->getName() : "";
}

} // namespace unbracket
