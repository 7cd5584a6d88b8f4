// Copies the user's tokens, and lets an edit stand in for each span that needs lowering. It knows no construct.
//
//   Renderer renderer(source, text, gaps, {{spanOfSend, order, "send"}});
//   Text whole = renderer.render(spanOfFunction, 0, [&](unsigned edit) { return <what edit 0 writes>; });
//
// Several edits may share a span, as a send and the casts around it do. The one with the lowest order is the
// outermost, and reaches those inside it by rendering from a higher order.
#pragma once

#include "render/Gaps.h"

#include <optional>

namespace unbracket {

struct EditPlace {
  /// The order of edits that depend on tokens alone. They apply inside all others.
  static constexpr unsigned LastOrder = NoIndex - 1;

  Span span;
  unsigned order = 0;
  llvm::StringRef construct;
};

class Renderer {
public:
  /// Writes the edit with this position among the places. It is asked at most once for each.
  using Apply = llvm::function_ref<Text(unsigned edit)>;

  Renderer(Source &source, Composer &text, Gaps &gaps, llvm::ArrayRef<EditPlace> places);

  Text render(Span span, unsigned fromOrder, Apply apply) { return render(span, {fromOrder, apply}, 0); }
  /// Renders text that will stand just before the token `destination`, where other macros may be defined.
  Text displace(unsigned destination, llvm::function_ref<Text()> write);

  /// Braces whose first statement starts a line, with statements added at both ends.
  Text renderBraces(Span braces, llvm::function_ref<Text(Span)> renderInside, Text prologue, Text epilogue);

  bool hasEdit(Span span, unsigned fromOrder);
  /// The invocations whose expansion gcc will repeat, which may name what no rendered text does.
  llvm::ArrayRef<const MacroNode *> closedMacros() const { return closed; }

private:
  struct Edit : EditPlace {
    unsigned number = NoIndex; ///< None for a mere mark, which keeps the macros around it from being copied.
    std::optional<Text> result;
  };
  /// The edits that a rendering applies, and how.
  struct Pass {
    unsigned fromOrder;
    Apply apply;
  };

  Text render(Span span, Pass pass, unsigned belowDepth);
  void closeUp(Text &before, Text &after, unsigned token);
  int baseColumn(Span span) const;
  Edit *editAt(unsigned token, unsigned limit, unsigned fromOrder);
  llvm::MutableArrayRef<Edit> editsBeginningIn(Span span);
  Text resultOf(Edit &edit, Apply apply);
  Text copyToken(unsigned token);

  // Macros.cpp
  std::optional<Text> keepClosed(const MacroNode &node, Pass pass);
  bool mayStayClosed(const MacroNode &node);
  std::optional<Text> renderArgument(const MacroNode &node, unsigned parameter, Pass pass, bool isRespelled);
  bool editsLieInArguments(const MacroNode &node, unsigned fromOrder);
  bool hasMadeToken(Span span, bool stringsOnly) const;

  Source &source;
  Composer &text;
  Gaps &gaps;
  std::vector<Edit> edits;
  std::vector<unsigned> firstEditFrom; ///< For each token, the first edit that begins there or later.
  std::vector<const MacroNode *> closed;
  llvm::DenseMap<std::pair<const MacroNode *, unsigned>, std::optional<Text>> macroTexts;
  unsigned destination = NoIndex;
};

} // namespace unbracket
