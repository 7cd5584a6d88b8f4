#include "Listing.h"

using namespace clang;

namespace unbracket {

/// Text that replaces tokens has their location, as a copy does.
static bool isReplacement(const Source &source, const Fragment &fragment) {
  const SourceLocation location = fragment.source.getBegin();
  if (fragment.kind != Fragment::Code || location.isInvalid())
    return false;
  const unsigned token = source.tokens.find(location);
  return token != NoIndex && source.tokens.spelling(source.tokens[token]) != fragment.text &&
         fragment.text.data() != source.manager.getCharacterData(location);
}

Listing::Listing(const Rendering &rendering) : source(rendering.output.source) {
  const auto record = [&](const Fragment &fragment, size_t begin, size_t end) {
    if (begin < end && !isReplacement(source, fragment) &&
        (fragment.source.isValid() || fragment.kind == Fragment::Comment || fragment.kind == Fragment::Directive))
      pieces.push_back({&fragment, begin, end});
  };
  LayoutOptions layout = rendering.layout;
  layout.onWritten = record;
  code = layOut(rendering.whole, layout);
  for (Piece &piece : pieces)
    piece.begin = piece.end - StringRef(code).slice(piece.begin, piece.end).ltrim().size();
  index();
}

void Listing::index() {
  innermost.assign(code.size() + 1, NoIndex);
  parents.assign(pieces.size(), NoIndex);
  SmallVector<unsigned> orphans;
  for (auto [number, piece] : llvm::enumerate(pieces)) {
    size_t end = piece.end;
    for (; !orphans.empty() && pieces[orphans.back()].begin >= piece.begin; orphans.pop_back()) {
      const Piece &child = pieces[orphans.back()];
      parents[orphans.back()] = number;
      for (; end > child.end; --end)
        innermost[end - 1] = number;
      end = child.begin;
    }
    for (; end > piece.begin; --end)
      innermost[end - 1] = number;
    orphans.push_back(number);
  }
}

bool Listing::replaceAll(StringRef from, StringRef to) {
  const bool occurs = !from.empty() && StringRef(code).contains(from);
  // What both begin with keeps its origin.
  const size_t common = std::ranges::mismatch(from, to).in1 - from.begin();
  for (size_t at = code.find(from); occurs && at != std::string::npos; at = code.find(from, at + to.size())) {
    code.replace(at, from.size(), to);
    for (Piece &piece : pieces)
      for (size_t *bound : {&piece.begin, &piece.end})
        if (*bound > at + common || *bound == at + from.size())
          *bound = *bound >= at + from.size() ? *bound + to.size() - from.size() : std::min(*bound, at + to.size());
  }
  index();
  return occurs;
}

SourceLocation Listing::copiedFrom(size_t offset) const {
  if (innermost[offset] == NoIndex || pieces[innermost[offset]].fragment->kind != Fragment::Code)
    return {};
  // A macro that stayed closed is one fragment, and wrapping may have changed the spaces in it.
  const Piece &piece = pieces[innermost[offset]];
  const auto isInk = [](char c) { return !llvm::isSpace(c); };
  auto before = llvm::count_if(StringRef(code).slice(piece.begin, offset), isInk);
  for (auto [position, c] : llvm::enumerate(piece.fragment->text))
    if (isInk(c) && before-- == 0)
      return piece.fragment->source.getBegin().getLocWithOffset(static_cast<int>(position));
  return {};
}

SmallVector<Listing::Construct> Listing::constructsAround(size_t offset) const {
  SmallVector<Construct> around;
  for (unsigned number = innermost[offset]; number != NoIndex; number = parents[number]) {
    const Fragment &group = *pieces[number].fragment;
    if (Span tokens = group.kind == Fragment::Group ? source.tokens.span(group.source) : Span{}; !tokens.empty())
      around.push_back({tokens, group.label});
  }
  return around;
}

} // namespace unbracket
