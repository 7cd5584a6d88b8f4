// The boundaries of composed characters, lines and words.
#include "strings/Unicode.h"

using namespace ub;

static uint32_t pointAt(UBText text, size_t index) { return index < text.length ? ub_text_next(text, &index) : 0; }

size_t ub_text_cluster_end(UBText text, size_t index) {
  int32_t state = 0;
  uint32_t previous = ub_text_next(text, &index);
  // A carriage return and a line feed are one grapheme, but two composed character sequences.
  for (size_t ahead = index; text.wide && previous != '\r' && ahead < text.length; index = ahead) {
    uint32_t point = ub_text_next(text, &ahead);
    if (utf8proc_grapheme_break_stateful(previous, point, &state))
      break;
    previous = point;
  }
  return index;
}

// Whether a cluster starts at `index` whatever came earlier: joined emoji and flags depend on more than two points.
static bool isCertainBoundary(UBText text, size_t index) {
  uint32_t after = pointAt(text, index), before = ub_text_previous(text, &index);
  auto isFlagHalf = [](uint32_t point) { return point >= 0x1F1E6 && point <= 0x1F1FF; };
  bool mayJoin = isSurrogate(after) || before == 0x200D || (isFlagHalf(before) && isFlagHalf(after));
  return !mayJoin && utf8proc_grapheme_break(before, after);
}

UBSpan ub_text_cluster_around(UBText text, size_t index) {
  size_t start = index;
  while (start > 0 && !isCertainBoundary(text, start))
    --start;
  size_t end = ub_text_cluster_end(text, start);
  for (; end <= index; end = ub_text_cluster_end(text, start))
    start = end;
  return {start, end};
}

static bool endsLine(uint16_t unit, bool isParagraph) {
  return unit == '\n' || unit == '\r' || unit == 0x2029 || (!isParagraph && (unit == 0x85 || unit == 0x2028));
}

static bool splitsTerminator(UBText text, size_t index) {
  return index > 0 && index < text.length && ub_text_at(text, index - 1) == '\r' && ub_text_at(text, index) == '\n';
}

size_t ub_text_line_start(UBText text, size_t index, bool isParagraph) {
  index -= splitsTerminator(text, index);
  while (index > 0 && !endsLine(ub_text_at(text, index - 1), isParagraph))
    --index;
  return index;
}

UBSpan ub_text_line_terminator(UBText text, size_t index, bool isParagraph) {
  index -= splitsTerminator(text, index);
  while (index < text.length && !endsLine(ub_text_at(text, index), isParagraph))
    ++index;
  return {index, index + (index < text.length) + splitsTerminator(text, index + 1)};
}

static bool isWordPart(uint32_t point) {
  return isLetter(point) || point == '_' || utf8proc_category(point) == UTF8PROC_CATEGORY_ND;
}

// As in "don't", "e.g" and "1,000.5".
static bool joinsWord(uint32_t before, uint32_t point, uint32_t after) {
  bool joinsEither = point == '.' || point == '\'' || point == 0x2019;
  if (isDigit(before) && isDigit(after))
    return joinsEither || point == ',';
  return joinsEither && isLetter(before) && isLetter(after);
}

UBSpan ub_text_next_word(UBText text, size_t start) {
  while (start < text.length && !isWordPart(pointAt(text, start)))
    start = ub_text_cluster_end(text, start);
  size_t end = start;
  for (uint32_t before = 0; end < text.length;) {
    uint32_t point = pointAt(text, end);
    size_t next = ub_text_cluster_end(text, end);
    if (!isWordPart(point) && !joinsWord(before, point, pointAt(text, next)))
      break;
    before = point;
    end = next;
  }
  return {start, end};
}
