#include "render/Wrapping.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace unbracket {

namespace {

/// The text before `end` finishes a line, and that from `next` on starts the following one.
struct Break {
  size_t end = 0, next = 0;
  long cost = 0;
  bool isInString = false;
};

constexpr size_t Continuation = 4;
constexpr long PerLine = 40, PerDepth = 4, InsideCast = 30, BetweenWords = 24, InsideString = 70, PerColumnOver = 1000;

long costOfSpace(StringRef before, StringRef after) {
  if (before.ends_with(",") || before.ends_with(";"))
    return 0;
  if (before.ends_with(" &&") || before.ends_with(" ||") || after.starts_with("? ") || after.starts_with(": "))
    return 1;
  if (before.ends_with("=") || after.starts_with("//") || after.starts_with("/*"))
    return 6;
  return before.size() > 1 && before.drop_back().back() == ' ' && isPunct(before.back()) ? 3 : BetweenWords;
}

/// The length of the escape or the character at the start of a literal's text.
size_t lengthOfCharacter(StringRef rest) {
  if (rest.starts_with("\\x"))
    return 2 + rest.drop_front(2).take_while(isHexDigit).size();
  if (rest.starts_with("\\"))
    return rest.size() > 1 && isDigit(rest[1]) ? 1 + rest.substr(1, 3).take_while(isDigit).size() : 2;
  return 1 + rest.drop_front().take_while([](char c) { return (c & 0xC0) == 0x80; }).size();
}

SmallVector<Break> findBreaks(StringRef line, ArrayRef<Ink> inks, size_t indentation) {
  SmallVector<Break> breaks{{0, 0, 0, false}};
  long depth = 0, castDepth = -1;
  auto add = [&](size_t end, size_t next, long cost, bool isInString = false) {
    breaks.push_back(
        {end, next, PerLine + PerDepth * std::max(depth, 0L) + (castDepth >= 0 ? InsideCast : 0) + cost, isInString});
  };
  for (size_t at = indentation; at < line.size(); ++at) {
    char c = line[at];
    if (inks[at] == Ink::Comment || inks[at] == Ink::Fixed)
      continue;
    if (c == '"' || c == '\'') {
      bool maySplit = c == '"' && inks[at] == Ink::Generated && !line.take_front(at).ends_with("_Pragma(");
      for (size_t first = ++at; at < line.size() && line[at] != c; at += lengthOfCharacter(line.substr(at)))
        if (maySplit && at > first)
          add(at, at, InsideString - (line[at - 1] == ' '), true);
    } else if (c == ' ') {
      if (line[at - 1] != ' ')
        add(at, at + 1, costOfSpace(line.take_front(at), line.substr(at + 1)));
    } else if (c == '(' || c == '[' || c == '{') {
      if (castDepth < 0 && (line.take_front(at).ends_with("UB_CAST") || line.take_front(at).ends_with("UB_INVOKE")))
        castDepth = std::max(depth, 0L);
      depth = std::max(depth, 0L) + 1;
      bool opensList =
          c == '{' || (c == '(' && at > 0 && (isAlnum(line[at - 1]) || line[at - 1] == '_' || line[at - 1] == ')'));
      if (opensList && inks[at] == Ink::Generated && at + 1 < line.size() && !StringRef(")}* ").contains(line[at + 1]))
        add(at + 1, at + 1, 1);
    } else if ((c == ')' || c == ']' || c == '}') && --depth == castDepth) {
      castDepth = -1;
    }
  }
  breaks.push_back({line.size(), line.size(), 0, false});
  return breaks;
}

/// The cheapest of the ways to break a line, with its two ends.
SmallVector<Break> chooseBreaks(ArrayRef<Break> breaks, size_t continuedAt) {
  struct Way {
    long cost = 0;
    size_t previous = 0;
  };
  SmallVector<Way> best(breaks.size());
  for (size_t to = 1; to < breaks.size(); ++to) {
    best[to].cost = std::numeric_limits<long>::max();
    for (size_t from = to; from-- > 0;) {
      size_t width = (from == 0 ? 0 : continuedAt) + breaks[to].end - breaks[from].next + breaks[from].isInString +
                     breaks[to].isInString;
      long over = std::max(static_cast<long>(width) - static_cast<long>(PageWidth), 0L);
      if (long cost = best[from].cost + breaks[to].cost + PerColumnOver * over; cost < best[to].cost)
        best[to] = {cost, from};
      if (width > PageWidth + continuedAt)
        break;
    }
  }
  SmallVector<Break> chosen{breaks.back()};
  for (size_t at = breaks.size() - 1; at > 0;)
    chosen.push_back(breaks[at = best[at].previous]);
  std::reverse(chosen.begin(), chosen.end());
  return chosen;
}

} // namespace

void WrappedPage::append(StringRef part, size_t origin) {
  if (moves.empty() || origin - moves.back().first != text.size() - moves.back().second)
    moves.emplace_back(origin, text.size());
  text += part;
}

void WrappedPage::wrapLine(StringRef line, ArrayRef<Ink> inks, size_t start) {
  size_t indentation = std::min(line.find_first_not_of(' '), line.size() - 1);
  if (inks.front() == Ink::Generated && inks[indentation] == Ink::Comment && inks.back() == Ink::Comment) {
    size_t dropped = std::min(line.size() - PageWidth, indentation);
    return append(line.drop_front(dropped), start + dropped);
  }
  SmallVector<Break> chosen = chooseBreaks(findBreaks(line, inks, indentation), indentation + Continuation);
  for (size_t index = 1; index < chosen.size(); ++index) {
    const Break &from = chosen[index - 1], &to = chosen[index];
    if (index > 1)
      text.append("\n").append(indentation + Continuation, ' ').append(from.isInString, '"');
    append(line.slice(from.next, to.end), start + from.next);
    text.append(to.isInString, '"');
  }
}

WrappedPage::WrappedPage(StringRef page, ArrayRef<Ink> inks, bool wraps) {
  for (size_t start = 0; start < page.size();) {
    size_t end = std::min(page.find('\n', start), page.size());
    if (wraps && end - start > PageWidth)
      wrapLine(page.slice(start, end), inks.slice(start, end - start), start);
    else
      append(page.slice(start, end), start);
    append(page.substr(end, 1), end);
    start = end + 1;
  }
}

size_t WrappedPage::offsetOf(size_t offset) const {
  auto after = partition_point(moves, [&](const auto &move) { return move.first <= offset; });
  if (after == moves.begin())
    return 0;
  size_t moved = std::prev(after)->second + offset - std::prev(after)->first;
  return after == moves.end() ? moved : std::min(moved, after->second);
}

} // namespace unbracket
