#include "render/Renderer.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

Renderer::Renderer(Source &source, Composer &text, Gaps &gaps, ArrayRef<EditPlace> places)
    : source(source), text(text), gaps(gaps) {
  for (const MacroNode &node : source.macros.nodes())
    if (node.kind == MacroNode::Expansion && source.macros.isVolatile(node.invocation) && !node.tokens.empty())
      edits.push_back({{node.tokens, EditPlace::LastOrder, ""}, NoIndex, std::nullopt});
  for (auto [number, place] : llvm::enumerate(places)) {
    source.headers.inlineHeader(source.transcript.inclusionOfToken[place.span.begin]);
    edits.push_back({place, static_cast<unsigned>(number), std::nullopt});
  }
  source.headers.settle();
  llvm::stable_sort(edits, [](const Edit &left, const Edit &right) {
    return std::tuple(left.span.begin, right.span.end, left.order) <
           std::tuple(right.span.begin, left.span.end, right.order);
  });
  firstEditFrom.resize(source.tokens.size() + 1);
  unsigned edit = 0;
  for (unsigned token = 0; token < firstEditFrom.size(); ++token) {
    while (edit < edits.size() && edits[edit].span.begin < token)
      ++edit;
    firstEditFrom[token] = edit;
  }
}

MutableArrayRef<Renderer::Edit> Renderer::editsBeginningIn(Span span) {
  return MutableArrayRef(edits).slice(firstEditFrom[span.begin], firstEditFrom[span.end] - firstEditFrom[span.begin]);
}

Renderer::Edit *Renderer::editAt(unsigned token, unsigned limit, unsigned fromOrder) {
  for (Edit &edit : editsBeginningIn(Span::at(token)))
    if (edit.number != NoIndex && edit.span.end <= limit && edit.order >= fromOrder)
      return &edit;
  return nullptr;
}

Text Renderer::resultOf(Edit &edit, Apply apply) {
  if (!edit.result) {
    Text lowered = apply(edit.number);
    SourceRange range(source.tokens[edit.span.begin].getLocation(), source.tokens[edit.span.end - 1].getLocation());
    lowered = text.tagged(lowered, edit.construct, range);
    Text leftovers = gaps.leftovers(edit.span);
    edit.result = leftovers ? text.group({leftovers, lowered}) : lowered;
  }
  return *edit.result;
}

Text Renderer::copyToken(unsigned index) {
  const Token &token = source.tokens[index];
  Text copy = text.token(source.tokens.spelling(token), token.getLocation());
  // An opened macro's own name, which gcc would expand once more.
  if (token.isExpandDisabled() && token.getIdentifierInfo()->hadMacroDefinition() &&
      source.tokens[index + 1].is(tok::l_paren))
    return text.format("($0)", copy);
  return copy;
}

// A brace after a long signature sits on a deeply indented line; the brace that closes it is the better guide.
int Renderer::baseColumn(Span span) const {
  return std::min(gaps.indentationOf(span.begin), gaps.indentationOf(span.end - 1));
}

static bool startsWithNewBrace(Text text) {
  Text first = firstCodeOf(text);
  return first && first->text == "{" && first->source.isInvalid();
}

/// Mends the spaces on either side of an annotation that has been dropped, and that stood before `token`.
void Renderer::closeUp(Text &before, Text &after, unsigned token) {
  bool wasTypeArguments = source.tokens[token - 1].isOneOf(tok::greater, tok::greatergreater);
  if (!before && after == text.space() && !wasTypeArguments && source.tokens[token].isNot(tok::l_brace))
    after = nullptr;
  if (!after && before == text.space() && source.tokens[token].isOneOf(tok::r_paren, tok::comma, tok::semi))
    before = nullptr;
}

Text Renderer::render(Span span, Pass pass, unsigned belowDepth) {
  SmallVector<Text, 16> parts;
  for (unsigned token = span.begin; token < span.end;) {
    if (token > span.begin) {
      size_t gap = parts.size();
      gaps.appendGap(token, parts);
      if (gap > 1 && !parts[gap - 1] && parts.size() == gap + 1)
        closeUp(parts[gap - 2], parts[gap], token);
    }
    if (Edit *edit = editAt(token, span.end, pass.fromOrder)) {
      Text result = resultOf(*edit, pass.apply);
      // A statement that has grown braces opens them on the line of its `if` or its loop.
      if (parts.size() > 1 && parts.back() && parts.back()->breaksLine() && !gaps.hasNotes(token) &&
          source.tokens[token - 1].isOneOf(tok::r_paren, tok::kw_else, tok::kw_do) && startsWithNewBrace(result))
        parts.back() = text.space();
      parts.push_back(result);
      token = edit->span.end;
      continue;
    }

    SmallVector<const MacroNode *> startingHere;
    for (const MacroNode *node = source.macros.nodeOf(token);
         node && node->depth > belowDepth && node->tokens.begin == token && node->tokens.end <= span.end;
         node = node->parent)
      if (node->kind == MacroNode::Expansion)
        startingHere.push_back(node);
    std::optional<Text> invocation;
    while (!startingHere.empty() && !(invocation = keepClosed(*startingHere.back(), pass)))
      startingHere.pop_back();
    parts.push_back(invocation ? *invocation : copyToken(token));
    token = invocation ? startingHere.back()->tokens.end : token + 1;
  }
  if (parts.size() <= 1)
    return parts.empty() ? nullptr : parts.front();
  bool breaks = llvm::any_of(parts, [](Text part) { return part && part->breaksLine(); });
  return text.group(parts, breaks ? baseColumn(span) : 0);
}

Text Renderer::displace(unsigned to, llvm::function_ref<Text()> write) {
  llvm::SaveAndRestore place(destination, to);
  llvm::SaveAndRestore displaced(gaps.isDisplaced, true);
  return write();
}

Text Renderer::renderBraces(Span braces, llvm::function_ref<Text(Span)> renderInside, Text prologue, Text epilogue) {
  Span inside{braces.begin + 1, braces.end - 1};
  Text spacing = gaps.spacingBefore(inside.begin);
  SmallVector<Text> parts{copyToken(braces.begin), text.lineBreak(spacing->column), prologue};
  gaps.appendGap(inside.begin, parts);
  parts.push_back(renderInside(inside));
  gaps.appendGap(inside.end, parts);
  if (epilogue) {
    parts.back() = text.lineBreak(spacing->column);
    parts.append({epilogue, text.lineBreak(baseColumn(braces))});
  }
  parts.push_back(copyToken(inside.end));
  return text.group(parts, baseColumn(braces));
}

} // namespace unbracket
