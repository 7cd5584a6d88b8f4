#include "render/Renderer.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

Renderer::Renderer(Source &source, Composer &text) : gaps(source, text), source(source), text(text) {
  for (const MacroNode &node : source.macros.nodes())
    if (node.kind == MacroNode::Expansion && source.macros.isVolatile(node.invocation))
      add(node.tokens, LastOrder, "", nullptr);
}

void Renderer::add(Span span, unsigned order, StringRef construct, std::function<Text()> lower) {
  if (span.empty())
    return;
  if (lower)
    source.headers.inlineHeader(source.transcript.inclusionOfToken[span.begin]);
  edits.push_back({span, order, construct, std::move(lower), std::nullopt});
}

void Renderer::seal() {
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
    if (edit.lower && edit.span.end <= limit && edit.order >= fromOrder)
      return &edit;
  return nullptr;
}

Text Renderer::apply(Edit &edit) {
  if (!edit.result) {
    Text lowered = edit.lower();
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

/// Mends the spaces on either side of an annotation that has been dropped, and that stood before `token`.
void Renderer::closeUp(Text &before, Text &after, unsigned token) {
  bool wasTypeArguments = source.tokens[token - 1].isOneOf(tok::greater, tok::greatergreater);
  if (!before && after == text.space() && !wasTypeArguments && source.tokens[token].isNot(tok::l_brace))
    after = nullptr;
  if (!after && before == text.space() && source.tokens[token].isOneOf(tok::r_paren, tok::comma, tok::semi))
    before = nullptr;
}

Text Renderer::render(Span span, unsigned fromOrder, unsigned belowDepth) {
  SmallVector<Text, 16> parts;
  for (unsigned token = span.begin; token < span.end;) {
    if (token > span.begin) {
      size_t gap = parts.size();
      gaps.appendGap(token, parts);
      if (gap > 1 && !parts[gap - 1] && parts.size() == gap + 1)
        closeUp(parts[gap - 2], parts[gap], token);
    }
    if (Edit *edit = editAt(token, span.end, fromOrder)) {
      parts.push_back(apply(*edit));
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
    while (!startingHere.empty() && !(invocation = keepClosed(*startingHere.back(), fromOrder)))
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

Text Renderer::renderBraces(Span braces, unsigned fromOrder, Text prologue, Text epilogue) {
  Span inside{braces.begin + 1, braces.end - 1};
  Text spacing = gaps.spacingBefore(inside.begin);
  SmallVector<Text> parts{copyToken(braces.begin), text.lineBreak(spacing->column), prologue};
  gaps.appendGap(inside.begin, parts);
  parts.push_back(render(inside, fromOrder));
  gaps.appendGap(inside.end, parts);
  if (epilogue) {
    parts.back() = text.lineBreak(spacing->column);
    parts.append({epilogue, text.lineBreak(baseColumn(braces))});
  }
  parts.push_back(copyToken(inside.end));
  return text.group(parts, baseColumn(braces));
}

void Renderer::appendSeparator(unsigned token, Parts &parts) {
  SmallVector<Text> gap;
  if (token != NoIndex)
    gaps.appendGap(token, gap);
  parts.push_back(text.space());
  // Selectors are aligned by their colons, which means nothing once they are gone.
  for (Text part : gap)
    parts.push_back(part && part->breaksLine() ? text.lineBreak(4) : part);
}

} // namespace unbracket
