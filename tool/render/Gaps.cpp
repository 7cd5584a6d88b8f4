#include "render/Gaps.h"

using namespace clang;

namespace unbracket {

bool looksLikeObjectiveC(ArrayRef<Token> tokens) {
  for (size_t index = 0; index < tokens.size(); ++index) {
    const Token &token = tokens[index];
    bool followsOperand = index > 0 && tokens[index - 1].isOneOf(tok::identifier, tok::numeric_constant, tok::r_paren,
                                                                 tok::r_square, tok::char_constant);
    if (token.is(tok::at) || (token.is(tok::caret) && !followsOperand))
      return true;
    // A send's selector follows its receiver with no operator between.
    if (token.is(tok::identifier) && followsOperand && index + 1 < tokens.size() &&
        tokens[index + 1].isOneOf(tok::r_square, tok::colon) &&
        llvm::any_of(tokens.take_front(index), [](const Token &earlier) { return earlier.is(tok::l_square); }))
      return true;
  }
  return false;
}

Gaps::Gaps(Source &source, Composer &text) : source(source), text(text) {
  for (const Note &note : source.transcript.notes)
    if (source.headers.candidates()[note.inclusion] &&
        !(note.kind == Note::Comment && isOnVanishingLine(note.location)))
      entries.push_back({note});
  placeNotesOfInvocations();
}

// The preprocessor reads all of an invocation's arguments before it yields a token, so their comments come too early.
// An invocation that yields nothing is a note itself.
void Gaps::placeNotesOfInvocations() {
  llvm::DenseMap<unsigned, Span> spanOfRoot;
  for (const MacroNode &node : source.macros.nodes())
    if (!node.parent && !node.tokens.empty())
      spanOfRoot.try_emplace(source.macros.invocationOf(node).root, node.tokens);

  std::vector<Entry> placed;
  size_t next = 0;
  for (auto [index, call] : llvm::enumerate(source.transcript.invocations)) {
    if (call.root != index || !source.headers.candidates()[call.inclusion] || call.end.isMacroID())
      continue;
    SourceRange range(call.name.getLocation(), call.end);
    auto precedes = [&](const Note &note) {
      return note.before < call.position ||
             (note.before == call.position && source.manager.isBeforeInTranslationUnit(
                                                  source.manager.getExpansionLoc(note.location), range.getBegin()));
    };
    for (; next < entries.size() && precedes(entries[next].note); ++next)
      placed.push_back(entries[next]);

    Span span = spanOfRoot.lookup(index);
    if (span.empty() && call.inclusion == 0 && !source.macros.isNearVolatile(index) &&
        llvm::none_of(call.arguments, looksLikeObjectiveC) && !isOnDirectiveLine(range.getBegin()) &&
        !hasDirectiveIn(range) && call.macro->isFunctionLike()) {
      Note &note = placed.emplace_back().note;
      note.kind = Note::EmptyMacro;
      note.before = call.position;
      note.location = range.getBegin();
      note.text =
          Lexer::getSourceText(CharSourceRange::getTokenRange(range), source.manager, source.context.getLangOpts());
    }

    unsigned token = span.begin + 1;
    for (; next < entries.size() && entries[next].note.inclusion == call.inclusion &&
           range.fullyContains(entries[next].note.location);
         ++next) {
      Entry entry = entries[next];
      if (entry.note.kind == Note::Comment) {
        while (token + 1 < span.end &&
               source.manager.getFileLoc(source.tokens[token].getLocation()) < entry.note.location)
          ++token;
        if (token >= span.end)
          continue;
        entry.note.before = token;
      }
      placed.push_back(entry);
    }
  }
  placed.insert(placed.end(), entries.begin() + static_cast<std::ptrdiff_t>(next), entries.end());
  llvm::stable_sort(placed, [](const Entry &left, const Entry &right) { return left.note.before < right.note.before; });
  entries = std::move(placed);
}

MutableArrayRef<Gaps::Entry> Gaps::entriesBefore(Span tokens) {
  Entry *first = entries.data();
  Entry *last = first + entries.size();
  first = std::partition_point(first, last, [&](const Entry &entry) { return entry.note.before < tokens.begin; });
  last = std::partition_point(first, last, [&](const Entry &entry) { return entry.note.before < tokens.end; });
  return {first, last};
}

StringRef Gaps::lineOf(SourceLocation location) const {
  auto [file, offset] = source.manager.getDecomposedLoc(location);
  SourceLocation start = source.manager.translateLineCol(file, source.manager.getLineNumber(file, offset), 1);
  return source.manager.getBufferData(file).slice(source.manager.getFileOffset(start), offset);
}

bool Gaps::isOnDirectiveLine(SourceLocation location) const { return lineOf(location).ltrim().starts_with("#"); }

/// The comment after an #endif means nothing without it, and a pragma's text holds its own.
bool Gaps::isOnVanishingLine(SourceLocation location) const {
  StringRef line = lineOf(location).ltrim();
  return line.consume_front("#") && llvm::any_of(ArrayRef<StringRef>{"if", "el", "endif", "pragma"},
                                                 [&](StringRef word) { return line.ltrim().starts_with(word); });
}

SourceLocation Gaps::writtenLocation(unsigned token) const {
  SourceLocation location = source.tokens[token].getLocation();
  for (const MacroNode *node = source.macros.nodeOf(token); node && node->tokens.begin == token; node = node->parent)
    location = node->location;
  return location;
}

// A line of a macro's body is indented from the line of its invocation.
int Gaps::indentationAt(SourceLocation location) const {
  constexpr int TabWidth = 8;
  if (location.isInvalid())
    return 0;
  SourceLocation spelled = source.manager.getSpellingLoc(location);
  SourceLocation invoked = source.manager.getFileLoc(location);
  int column = 0;
  if (!source.manager.isWrittenInScratchSpace(spelled))
    for (char c : lineOf(spelled).take_while([](char c) { return c == ' ' || c == '\t'; }))
      column += c == '\t' ? TabWidth - column % TabWidth : 1;
  return spelled == invoked ? column : column + indentationAt(invoked);
}

Text Gaps::spacingAt(SourceLocation location, bool spaceIfUnwritten) {
  if (location.isInvalid())
    return text.lineBreak();
  SourceLocation spelled = source.manager.getSpellingLoc(location);
  if (location.isMacroID() && source.manager.isWrittenInScratchSpace(spelled))
    return spaceIfUnwritten ? text.space() : nullptr;
  auto [file, offset] = source.manager.getDecomposedLoc(spelled);
  StringRef before = source.manager.getBufferData(file).take_front(offset);
  StringRef spacing = before.substr(before.rtrim(" \t\f\v\r\n\\").size());
  size_t breaks = spacing.size() == before.size() ? 2 : std::max(spacing.count('\n'), spacing.count('\r'));
  if (breaks > 0)
    return text.lineBreak(indentationAt(location), breaks > 1);
  return spacing.empty() ? nullptr : text.space();
}

Text Gaps::writePragma(const Note &note) {
  if (StringRef words = note.text; words.consume_front("mark"))
    return note.inclusion == 0 ? text.comment("// MARK: " + commentSafe(words.trim())) : nullptr;
  if (note.forGcc.empty())
    return nullptr;
  if (!note.isOperator)
    return text.directive("#pragma " + note.forGcc);
  return source.macros.isInSystemMacroBody(note.location) ? nullptr : text.format("_Pragma($0)", quoted(note.forGcc));
}

Text Gaps::writeDefinition(const Note &note) {
  StringRef name = note.name->getName();
  Text remark =
      note.inclusion == 0 ? text.comment("// The macro " + name + " is written out wherever it is used.") : nullptr;
  return text.directive("#define " + note.text, name, remark);
}

Text Gaps::write(const Note &note) {
  switch (note.kind) {
  case Note::Comment:
    return text.comment(note.text);
  case Note::EmptyMacro:
    return text.token(note.text, note.location);
  case Note::Define:
    return writeDefinition(note);
  case Note::Undefine:
    return text.directive("#undef " + note.text, note.name->getName());
  case Note::Pragma:
    return writePragma(note);
  case Note::Include:
    std::string operand = source.headers.operandFor(note);
    const Inclusion *entered = note.entered == NoIndex ? nullptr : &source.transcript.inclusions[note.entered];
    bool isRepeat =
        !includes.insert(operand).second && (!entered || (entered->tokens.empty() && !entered->changesMacros));
    return operand.empty() || isRepeat ? nullptr : text.directive("#include " + operand);
  }
  return nullptr;
}

void Gaps::append(Entry &entry, Parts &parts) {
  const Note &note = entry.note;
  bool staysBehind = note.name || note.kind == Note::Include;
  if (entry.isMoved || (isDisplaced && staysBehind) || !source.headers.isInlined(note.inclusion))
    return;
  entry.isWritten = true;
  Text written = write(note);
  if (note.kind == Note::Comment && isOnDirectiveLine(note.location)) {
    parts.push_back(text.lineBreak()); // it was read before the directive was
  } else if (written && written->kind != Fragment::Directive) {
    parts.push_back(note.kind == Note::Pragma ? text.space() : spacingAt(note.location, true));
  } else if (written && note.inclusion == 0) {
    auto toLineStart = static_cast<int>(lineOf(note.location).size());
    Text spacing = spacingAt(note.location.getLocWithOffset(-toLineStart), true);
    parts.push_back(spacing && spacing->kind == Fragment::BlankLine ? spacing : nullptr);
  }
  parts.push_back(written);
}

void Gaps::appendGap(unsigned token, Parts &parts) {
  for (Entry &entry : entriesBefore(Span::at(token)))
    append(entry, parts);
  Text spacing = spacingBefore(token);
  // The statements that macros write one after another.
  if (!spacing && source.macros.nodeOf(token) && source.tokens[token - 1].is(tok::semi) &&
      !source.tokens[token].isOneOf(tok::semi, tok::r_paren))
    spacing = text.lineBreak(indentationOf(token));
  parts.push_back(spacing);
}

void Gaps::appendSeparator(unsigned token, Parts &parts) {
  SmallVector<Text> gap;
  if (token != NoIndex)
    appendGap(token, gap);
  parts.push_back(text.space());
  // Selectors are aligned by their colons, which means nothing once they are gone.
  for (Text part : gap)
    parts.push_back(part && part->breaksLine() ? text.lineBreak(4) : part);
}

void Gaps::appendTopLevelGap(unsigned token, Parts &detached, Parts &attached) {
  MutableArrayRef<Entry> gap = entriesBefore(Span::at(token));
  size_t firstAttached = gap.size();
  for (Text below = spacingBefore(token); firstAttached > 0 && below && below->kind == Fragment::Break;) {
    const Note &note = gap[firstAttached - 1].note;
    if (note.kind != Note::Comment || token >= source.tokens.size() ||
        note.inclusion != source.transcript.inclusionOfToken[token] || !lineOf(note.location).trim().empty())
      break;
    below = spacingAt(note.location, true);
    --firstAttached;
  }
  for (auto [index, entry] : llvm::enumerate(gap))
    if (index >= firstAttached)
      append(entry, attached);
    else if (entry.note.kind != Note::Comment || entry.note.inclusion == 0)
      append(entry, detached);
}

bool Gaps::isComment(const Entry &entry, bool onOwnLine) const {
  return entry.note.kind == Note::Comment && !entry.isMoved && lineOf(entry.note.location).trim().empty() == onOwnLine;
}

bool Gaps::hasComment(unsigned token, bool onOwnLine) const {
  ArrayRef<Entry> gap = entriesBefore(Span::at(token));
  return !gap.empty() && isComment(onOwnLine ? gap.back() : gap.front(), onOwnLine);
}

Text Gaps::leftovers(Span span, bool withComments) {
  SmallVector<Text> parts;
  for (Entry &entry : entriesBefore({span.begin + 1, span.end})) {
    if (entry.isWritten || entry.note.kind == Note::EmptyMacro || (entry.note.kind == Note::Comment && !withComments))
      continue;
    SmallVector<Text> spaced;
    append(entry, spaced);
    if (!spaced.empty() && spaced.back())
      parts.append({spaced.back(), text.space()});
  }
  return text.group(parts);
}

Text Gaps::directivesIn(Span keptTokens) {
  SmallVector<Text> parts;
  for (Entry &entry : entriesBefore(keptTokens))
    if (entry.note.kind != Note::Comment || entry.note.inclusion == 0)
      append(entry, parts);
  return text.margin(parts);
}

void Gaps::markWritten(Span span) {
  for (Entry &entry : entriesBefore({span.begin + 1, span.end}))
    entry.isWritten = true;
}

Gaps::Comments Gaps::takeComments(Span span) {
  auto take = [&](unsigned token, bool onOwnLine) {
    SmallVector<Text> comments;
    for (Entry &entry : entriesBefore(Span::at(token)))
      if (isComment(entry, onOwnLine)) {
        entry.isMoved = true;
        comments.push_back(text.comment(entry.note.text));
      }
    return text.lines(comments);
  };
  return {take(span.begin, true), take(span.end, false)};
}

bool Gaps::hasDirectiveIn(SourceRange range) const {
  StringRef written(source.manager.getCharacterData(range.getBegin()),
                    source.manager.getFileOffset(range.getEnd()) - source.manager.getFileOffset(range.getBegin()));
  for (size_t at = written.find('\n'); at != StringRef::npos; at = written.find('\n', at + 1))
    if (written.substr(at).ltrim().starts_with("#"))
      return true;
  return false;
}

SmallVector<const IdentifierInfo *> Gaps::macrosChangedBetween(unsigned first, unsigned last) const {
  SmallVector<const IdentifierInfo *> names;
  for (const Entry &entry : entriesBefore({std::min(first, last) + 1, std::max(first, last) + 1}))
    if (entry.note.name)
      names.push_back(entry.note.name);
  return names;
}

} // namespace unbracket
