// Copies the user's tokens, and lets an edit stand in for each span that needs lowering. It knows no construct.
//
//   renderer.add(spanOfSend, order, "send", [&] { return text.format("send($0)", renderer.render(spanOfReceiver)); });
//   renderer.seal();
//   Text whole = renderer.render(spanOfFunction);
//
// Several edits may share a span, as a send and the casts around it do. The one with the lowest order is the
// outermost, and reaches those inside it by rendering from a higher order.
#pragma once

#include "render/Gaps.h"

#include <functional>
#include <optional>

namespace unbracket {

class Renderer {
public:
  /// The order of edits that depend on tokens alone. They apply inside all others.
  static constexpr unsigned LastOrder = NoIndex - 1;

  Renderer(Source &source, Composer &text);

  /// `lower` runs at most once, and only if the span is rendered.
  void add(Span span, unsigned order, llvm::StringRef construct, std::function<Text()> lower);
  /// Call once, after the last `add`.
  void seal();

  Text render(Span span, unsigned fromOrder = 0) { return render(span, fromOrder, 0); }
  /// Renders text that will stand just before the token `destination`, where other macros may be defined.
  Text displace(unsigned destination, llvm::function_ref<Text()> write);

  /// Braces whose first statement starts a line, with statements added at both ends.
  Text renderBraces(Span braces, unsigned fromOrder, Text prologue, Text epilogue);
  /// The space after a comma, or the line break and comments that the user put before `token`, if it is not NoIndex.
  void appendSeparator(unsigned token, Parts &parts);

  bool hasEdit(Span span, unsigned fromOrder);
  /// The invocations whose expansion gcc will repeat, which may name what no rendered text does.
  llvm::ArrayRef<const MacroNode *> closedMacros() const { return closed; }

  Gaps gaps;

private:
  struct Edit {
    Span span;
    unsigned order = 0;
    llvm::StringRef construct;
    std::function<Text()> lower; ///< Null for a mere mark, which keeps the macros around it from being copied.
    std::optional<Text> result;
  };

  Text render(Span span, unsigned fromOrder, unsigned belowDepth);
  void closeUp(Text &before, Text &after, unsigned token);
  int baseColumn(Span span) const;
  Edit *editAt(unsigned token, unsigned limit, unsigned fromOrder);
  llvm::MutableArrayRef<Edit> editsBeginningIn(Span span);
  Text apply(Edit &edit);
  Text copyToken(unsigned token);

  // Macros.cpp
  std::optional<Text> keepClosed(const MacroNode &node, unsigned fromOrder);
  bool mayStayClosed(const MacroNode &node);
  std::optional<Text> renderArgument(const MacroNode &node, unsigned parameter, unsigned fromOrder, bool isRespelled);
  bool editsLieInArguments(const MacroNode &node, unsigned fromOrder);
  bool hasMadeToken(Span span, bool stringsOnly) const;

  Source &source;
  Composer &text;
  std::vector<Edit> edits;
  std::vector<unsigned> firstEditFrom; ///< For each token, the first edit that begins there or later.
  std::vector<const MacroNode *> closed;
  llvm::DenseMap<std::pair<const MacroNode *, unsigned>, std::optional<Text>> macroTexts;
  unsigned destination = NoIndex;
};

} // namespace unbracket
