// What stands between two tokens in the output: the user's spacing, comments and the directives that gcc needs.
#pragma once

#include "frontend/Source.h"
#include "render/Text.h"

#include "llvm/ADT/StringSet.h"

namespace unbracket {

using Parts = llvm::SmallVectorImpl<Text>;

class Gaps {
public:
  Gaps(Source &source, Composer &text);

  /// Breaks keep their source columns, so the parts belong in a group that starts at `indentationOf` some token.
  void appendGap(unsigned token, Parts &parts);
  /// The space after a comma, or the line break and comments that the user put before `token`, if it is not NoIndex.
  void appendSeparator(unsigned token, Parts &parts);
  /// Like `appendGap` for the first token of a top-level declaration, without the spacing of the token itself. The
  /// comments that lead up to the token go to `attached`.
  void appendTopLevelGap(unsigned token, Parts &detached, Parts &attached);
  Text spacingBefore(unsigned token) {
    return spacingAt(writtenLocation(token), source.tokens[token].hasLeadingSpace());
  }
  /// Whether a comment stands before `token`, on a line of its own or after some code.
  bool hasComment(unsigned token, bool onOwnLine) const;
  bool hasNotes(unsigned token) const { return !entriesBefore(Span::at(token)).empty(); }
  int indentationOf(unsigned token) const { return indentationAt(writtenLocation(token)); }

  /// The comments and directives inside `span` that no gap has written.
  Text leftovers(Span span, bool withComments = true);
  /// The directives of inlined files that stand before the tokens of kept ones.
  Text directivesIn(Span keptTokens);
  /// The source text of `span` has been copied whole.
  void markWritten(Span span);

  /// Leaves out a `#pragma GCC unroll` that stands just before `token`.
  void dropLoopHint(unsigned token);

  struct Comments {
    Text above = nullptr;
    Text beside = nullptr;
  };
  /// Takes the comments on the lines above `span` and at the end of its line, for text that goes somewhere else.
  Comments takeComments(Span span);

  bool hasDirectiveIn(clang::SourceRange range) const;
  /// The macros that are defined or undefined between two tokens.
  llvm::SmallVector<const clang::IdentifierInfo *> macrosChangedBetween(unsigned first, unsigned last) const;

  /// Text that is written somewhere else leaves its definitions and includes behind.
  bool isDisplaced = false;

private:
  struct Entry {
    Note note;
    bool isWritten = false;
    bool isMoved = false;
  };

  llvm::MutableArrayRef<Entry> entriesBefore(Span tokens);
  llvm::ArrayRef<Entry> entriesBefore(Span tokens) const { return const_cast<Gaps *>(this)->entriesBefore(tokens); }
  void append(Entry &entry, Parts &parts);
  Text write(const Note &note);
  Text writeDefinition(const Note &note);
  Text writePragma(const Note &note);
  void placeNotesOfInvocations();
  bool isComment(const Entry &entry, bool onOwnLine) const;
  bool isOnVanishingLine(clang::SourceLocation location) const;
  bool isOnDirectiveLine(clang::SourceLocation location) const;
  llvm::StringRef lineOf(clang::SourceLocation location) const;
  clang::SourceLocation writtenLocation(unsigned token) const;
  Text spacingAt(clang::SourceLocation location, bool spaceIfUnwritten);
  int indentationAt(clang::SourceLocation location) const;

  Source &source;
  Composer &text;
  std::vector<Entry> entries; ///< By the token that they precede.
  llvm::StringSet<> includes;
};

/// Whether unexpanded tokens seem to hold Objective-C: an @, a block or a send.
bool looksLikeObjectiveC(llvm::ArrayRef<clang::Token> tokens);

} // namespace unbracket
