// Views of text, and the builder.
#include "core/Buffer.h"
#include "strings/Unicode.h"

#include <algorithm>
#include <cstring>
#include <string>

using namespace ub;

static const uint16_t *wideUnits(UBText text) { return static_cast<const uint16_t *>(text.units); }
static const uint8_t *narrowUnits(UBText text) { return static_cast<const uint8_t *>(text.units); }
static char *storageOf(UBBuilder *builder) { return static_cast<char *>(const_cast<void *>(builder->text.units)); }

bool ub_text_is_ascii(UBText text) {
  if (!text.wide)
    return true;
  const uint16_t *units = wideUnits(text), *end = units + text.length;
  for (; end - units >= 4; units += 4)
    if ((units[0] | units[1] | units[2] | units[3]) >= 128)
      return false;
  return std::all_of(units, end, [](auto unit) { return unit < 128; });
}

void ub_text_copy(UBText text, void *units, bool wide) {
  if (!text.length)
    return;
  if (text.wide == wide)
    std::memcpy(units, text.units, text.length << wide);
  else if (wide)
    std::copy_n(narrowUnits(text), text.length, static_cast<uint16_t *>(units));
  else
    std::copy_n(wideUnits(text), text.length, static_cast<uint8_t *>(units));
}

bool ub_text_equal(UBText first, UBText second) {
  if (first.length != second.length)
    return false;
  if (first.wide == second.wide)
    return !first.length || std::memcmp(first.units, second.units, first.length << first.wide) == 0;
  if (first.wide)
    std::swap(first, second);
  return std::equal(narrowUnits(first), narrowUnits(first) + first.length, wideUnits(second));
}

uint32_t ub_text_hash(UBText text) {
  std::hash<std::string_view> hash;
  if (!text.wide || !ub_text_is_ascii(text))
    return hash({static_cast<const char *>(text.units), size_t{text.length} << text.wide});
  UB_BUILDER(narrow);
  ub_text_copy(text, ub_builder_extend(&narrow, text.length, false), false);
  return hash(narrowView(narrow.text));
}

static bool isPair(uint32_t high, uint32_t low) { return (high & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00; }
static uint32_t joinPair(uint32_t high, uint32_t low) { return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF); }

uint32_t ub_text_next(UBText text, size_t *index) {
  uint32_t unit = ub_text_at(text, (*index)++);
  if (isSurrogate(unit) && *index < text.length && isPair(unit, ub_text_at(text, *index)))
    return joinPair(unit, ub_text_at(text, (*index)++));
  return unit;
}

uint32_t ub_text_previous(UBText text, size_t *index) {
  uint32_t unit = ub_text_at(text, --*index);
  if (isSurrogate(unit) && *index > 0 && isPair(ub_text_at(text, *index - 1), unit))
    return joinPair(ub_text_at(text, --*index), unit);
  return unit;
}

void ub_builder_destroy(UBBuilder *builder) {
  if (builder->ownsUnits)
    ub_buffer_free(storageOf(builder), builder->capacity);
}

[[gnu::noinline]] static void grow(UBBuilder *builder, size_t count, bool wide) {
  UBText &text = builder->text;
  if (count > PTRDIFF_MAX / 4 - size_t{text.length})
    ub_text_raise_too_long();
  size_t needed = (text.length + count) << wide;
  if (needed > builder->capacity || !text.units) {
    size_t capacity = std::max({needed, builder->capacity * 2, size_t(32)});
    void *units = builder->ownsUnits ? ub_buffer_grow(storageOf(builder), builder->capacity, capacity)
                                     : ub_buffer_grow(nullptr, 0, capacity);
    if (!units)
      ub_text_raise_too_long();
    if (!builder->ownsUnits)
      ub_text_copy(text, units, text.wide);
    *builder = {{units, text.length, text.wide}, capacity, true};
  }
  if (wide != text.wide)
    for (size_t index = text.length; index--;)
      reinterpret_cast<uint16_t *>(storageOf(builder))[index] = narrowUnits(text)[index];
  text.wide = wide;
}

void *ub_builder_extend(UBBuilder *builder, size_t count, bool wide) {
  UBText &text = builder->text;
  if ((wide && !text.wide) || count >= (builder->capacity >> text.wide) - text.length) [[unlikely]]
    grow(builder, count, wide || text.wide);
  char *room = storageOf(builder) + (text.length << text.wide);
  text.length += count;
  return room;
}

static bool isViewOf(UBBuilder *builder, UBText text) {
  return uintptr_t(text.units) - uintptr_t(builder->text.units) < builder->capacity;
}

static void appendSeparate(UBBuilder *builder, UBText text) {
  void *room = ub_builder_extend(builder, text.length, builder->text.wide || !ub_text_is_ascii(text));
  ub_text_copy(text, room, builder->text.wide);
}

void ub_builder_append(UBBuilder *builder, UBText text) {
  if (isViewOf(builder, text)) [[unlikely]]
    ub_builder_replace(builder, builder->text.length, builder->text.length, text);
  else
    appendSeparate(builder, text);
}

void ub_builder_replace(UBBuilder *builder, size_t start, size_t end, UBText text) {
  UB_BUILDER(copy);
  if (isViewOf(builder, text)) {
    appendSeparate(&copy, text);
    text = copy.text;
  }
  size_t removed = end - start, tail = builder->text.length - end;
  ub_builder_extend(builder, text.length - std::min(text.length, removed), !ub_text_is_ascii(text));
  bool wide = builder->text.wide;
  char *units = storageOf(builder);
  if (text.length != removed)
    std::memmove(units + ((start + text.length) << wide), units + (end << wide), tail << wide);
  ub_text_copy(text, units + (start << wide), wide);
  builder->text.length = start + text.length + tail;
  builder->text.wide = wide && builder->text.length;
}

void ub_builder_append_point(UBBuilder *builder, uint32_t point) {
  void *room = ub_builder_extend(builder, point > 0xFFFF ? 2 : 1, point > 127);
  auto units = static_cast<uint16_t *>(room);
  if (!builder->text.wide) {
    *static_cast<uint8_t *>(room) = point;
  } else if (point <= 0xFFFF) {
    units[0] = point;
  } else {
    units[0] = 0xD800 + ((point - 0x10000) >> 10);
    units[1] = 0xDC00 + (point & 0x3FF);
  }
}
