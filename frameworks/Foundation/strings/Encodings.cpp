// Text to bytes and back. The Unicode encodings, ASCII and Latin-1 are converted here, and the rest by iconv.
#include "strings/Unicode.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <iconv.h>
#include <span>

using namespace ub;

namespace {

enum Encoding : size_t {
  Ascii = 1,
  Utf8 = 4,
  Latin1 = 5,
  Utf16 = 10,
  Utf16Big = 0x90000100,
  Utf16Little = 0x94000100,
  Utf32 = 0x8c000100,
  Utf32Big = 0x98000100,
  Utf32Little = 0x9c000100,
};
enum ConversionOption : size_t { Lossy = 1, WritesMark = 2 };
constexpr uint32_t byteOrderMark = 0xFEFF, lastPoint = 0x10FFFF;
constexpr bool hostIsBig = std::endian::native == std::endian::big;
using Bytes = std::span<const uint8_t>;

const char *iconvName(size_t encoding) {
  constexpr std::pair<size_t, const char *> names[] = {{3, "EUC-JP"},  {8, "CP932"},   {9, "ISO-8859-2"},
                                                       {11, "CP1251"}, {12, "CP1252"}, {13, "CP1253"},
                                                       {14, "CP1254"}, {15, "CP1250"}, {30, "MACINTOSH"}};
  for (auto [number, name] : names)
    if (number == encoding)
      return name;
  return nullptr;
}

class Converter {
public:
  enum Direction { Decodes, Encodes };
  Converter(const char *name, Direction direction) {
    const char *points = hostIsBig ? "UTF-32BE" : "UTF-32LE";
    if (name)
      handle = direction == Decodes ? iconv_open(points, name) : iconv_open(name, points);
  }
  Converter(const Converter &) = delete;
  ~Converter() {
    if (isOpen())
      iconv_close(handle);
  }
  bool isOpen() const { return handle != iconv_t(-1); }

  // Drops what it converted from `input`, and returns how many bytes it wrote: none at invalid input.
  size_t convert(Bytes &input, void *output, size_t capacity) {
    char *from = const_cast<char *>(reinterpret_cast<const char *>(input.data())), *to = static_cast<char *>(output);
    size_t left = input.size(), room = capacity;
    iconv(handle, &from, &left, &to, &room);
    input = input.last(left);
    return capacity - room;
  }

private:
  iconv_t handle = iconv_t(-1);
};

size_t asciiPrefix(Bytes bytes) {
  size_t index = 0;
  for (uint64_t word = 0; index + 8 <= bytes.size(); index += 8) {
    std::memcpy(&word, &bytes[index], 8);
    if (word & 0x8080808080808080)
      break;
  }
  while (index < bytes.size() && bytes[index] < 128)
    ++index;
  return index;
}

// Returns what is left, from the first invalid byte.
Bytes appendValidUtf8(UBBuilder *builder, Bytes bytes) {
  while (!bytes.empty()) {
    auto count = utf8proc_ssize_t(asciiPrefix(bytes));
    if (int32_t point = 0; count)
      ub_builder_append(builder, {bytes.data(), size_t(count), false});
    else if ((count = utf8proc_iterate(bytes.data(), bytes.size(), &point)) > 0)
      ub_builder_append_point(builder, point);
    else
      break;
    bytes = bytes.subspan(count);
  }
  return bytes;
}

uint32_t readUnit(Bytes bytes, size_t size, bool isBig) {
  uint32_t unit = 0;
  for (size_t index = 0; index < size; ++index)
    unit = unit << 8 | bytes[isBig ? index : size - 1 - index];
  return unit;
}

size_t writeUnit(uint8_t *bytes, uint32_t unit, size_t size, bool isBig) {
  for (size_t index = 0; index < size; ++index)
    bytes[isBig ? size - 1 - index : index] = unit >> (8 * index);
  return size;
}

bool hasOpenByteOrder(size_t encoding) { return encoding == Utf16 || encoding == Utf32; }

bool decodeUnits(Bytes bytes, size_t encoding, UBBuilder *result) {
  size_t size = ub_encoding_unit_size(encoding);
  if (bytes.size() % size)
    return false;
  // Without a mark, Unicode says that the order is big-endian.
  bool isBig = encoding != Utf16Little && encoding != Utf32Little;
  if (hasOpenByteOrder(encoding) && !bytes.empty()) {
    isBig = readUnit(bytes, size, false) != byteOrderMark;
    if (readUnit(bytes, size, isBig) == byteOrderMark)
      bytes = bytes.subspan(size);
  }
  for (; !bytes.empty(); bytes = bytes.subspan(size)) {
    uint32_t unit = readUnit(bytes, size, isBig);
    if (size == 4 && (unit > lastPoint || isSurrogate(unit)))
      return false;
    ub_builder_append_point(result, unit);
  }
  return true;
}

bool decodeWithIconv(Bytes bytes, size_t encoding, UBBuilder *result) {
  Converter converter(iconvName(encoding), Converter::Decodes);
  if (!converter.isOpen())
    return false;
  uint32_t points[1024];
  while (size_t size = bytes.empty() ? 0 : converter.convert(bytes, points, sizeof points))
    for (uint32_t point : std::span(points, size / 4))
      ub_builder_append_point(result, point);
  return bytes.empty();
}

// Stops short where the rest might not fit, or at a lone surrogate.
UBEncoded encodeWideAsUtf8(UBText text, uint8_t *bytes, size_t capacity) {
  auto units = static_cast<const uint16_t *>(text.units);
  size_t count = 0, index = 0;
  for (uint8_t discarded[4]; index < text.length && capacity - count >= 4;) {
    uint8_t *target = bytes ? bytes + count : discarded;
    if (index + 4 <= text.length && (units[index] | units[index + 1] | units[index + 2] | units[index + 3]) < 128) {
      std::copy_n(units + index, 4, target);
      index += 4;
      count += 4;
      continue;
    }
    if (units[index] < 128) {
      *target = units[index++];
      ++count;
      continue;
    }
    size_t next = index;
    uint32_t point = ub_text_next(text, &next);
    if (isSurrogate(point))
      break;
    count += utf8proc_encode_char(point, target);
    index = next;
  }
  return {count, index};
}

class Encoder {
public:
  explicit Encoder(size_t encoding)
      : encoding(encoding), unitSize(ub_encoding_unit_size(encoding)),
        isBig(hasOpenByteOrder(encoding) ? hostIsBig : encoding == Utf16Big || encoding == Utf32Big),
        converter(iconvName(encoding), Converter::Encodes) {}

  // Returns the number of bytes, which is zero if the encoding lacks the character.
  size_t encode(uint32_t point, uint8_t (&bytes)[4]) {
    if (unitSize == 2 && point > 0xFFFF)
      return writeUnit(bytes, 0xD800 + ((point - 0x10000) >> 10), 2, isBig) +
             writeUnit(bytes + 2, 0xDC00 + (point & 0x3FF), 2, isBig);
    if (unitSize != 2 && isSurrogate(point))
      return 0;
    if (encoding == Utf8)
      return utf8proc_encode_char(point, bytes);
    if (unitSize > 1 || (encoding == Ascii && point < 128) || (encoding == Latin1 && point < 256))
      return writeUnit(bytes, point, unitSize, isBig);
    Bytes input(reinterpret_cast<const uint8_t *>(&point), sizeof point);
    return converter.isOpen() ? converter.convert(input, bytes, sizeof bytes) : 0;
  }

  // A letter loses its accent, and anything else becomes a question mark.
  size_t approximate(uint32_t point, uint8_t (&bytes)[4]) {
    size_t count = encode(*Expansion(point, UTF8PROC_DECOMPOSE).begin(), bytes);
    return count ? count : encode('?', bytes);
  }

private:
  size_t encoding, unitSize;
  bool isBig;
  Converter converter;
};

} // namespace

size_t ub_encoding_unit_size(size_t encoding) {
  if (encoding == Utf16 || encoding == Utf16Big || encoding == Utf16Little)
    return 2;
  return encoding == Utf32 || encoding == Utf32Big || encoding == Utf32Little ? 4 : 1;
}

size_t ub_encoding_from_mark(const void *start, size_t count) {
  Bytes bytes(static_cast<const uint8_t *>(start), count);
  for (Encoding encoding : {Utf32, Utf16})
    for (bool isBig : {false, true})
      if (size_t size = ub_encoding_unit_size(encoding); count >= size && readUnit(bytes, size, isBig) == byteOrderMark)
        return encoding;
  return Utf8;
}

void ub_builder_append_utf8(UBBuilder *builder, const char *start, size_t count) {
  Bytes bytes(reinterpret_cast<const uint8_t *>(start), count);
  while (!(bytes = appendValidUtf8(builder, bytes)).empty()) {
    ub_builder_append_point(builder, 0xFFFD);
    bytes = bytes.subspan(1);
  }
}

bool ub_text_decode(const void *start, size_t count, size_t encoding, UBBuilder *scratch, UBText *result) {
  Bytes bytes(static_cast<const uint8_t *>(start), count);
  if ((encoding == Utf8 || encoding == Ascii || encoding == Latin1) && asciiPrefix(bytes) == count) {
    *result = {start, count, false};
    return true;
  }
  bool isValid = encoding != Ascii;
  if (encoding == Utf8) {
    bool hasMark = std::string_view(static_cast<const char *>(start), count).starts_with("\xEF\xBB\xBF");
    isValid = appendValidUtf8(scratch, bytes.subspan(hasMark ? 3 : 0)).empty();
  } else if (encoding == Latin1) {
    std::ranges::copy(bytes, static_cast<uint16_t *>(ub_builder_extend(scratch, count, true)));
  } else if (isValid) {
    isValid = (ub_encoding_unit_size(encoding) > 1 ? decodeUnits : decodeWithIconv)(bytes, encoding, scratch);
  }
  *result = scratch->text;
  return isValid;
}

UBEncoded ub_text_encode(UBText text, size_t encoding, size_t options, void *bytes, size_t capacity) {
  if (!bytes)
    capacity = SIZE_MAX;
  if (!text.wide && (encoding == Utf8 || encoding == Ascii || encoding == Latin1)) {
    text.length = std::min(text.length, capacity);
    if (bytes)
      ub_text_copy(text, bytes, false);
    return {text.length, text.length};
  }
  UBEncoded done = encoding == Utf8 ? encodeWideAsUtf8(text, static_cast<uint8_t *>(bytes), capacity) : UBEncoded{0, 0};
  if (done.unitCount && done.unitCount == text.length)
    return done;
  Encoder encoder(encoding);
  auto write = [&](uint32_t point) {
    uint8_t encoded[4];
    size_t count = encoder.encode(point, encoded);
    if (!count && (options & Lossy))
      count = encoder.approximate(point, encoded);
    if (!count || count > capacity - done.byteCount)
      return false;
    if (bytes)
      std::memcpy(static_cast<char *>(bytes) + done.byteCount, encoded, count);
    done.byteCount += count;
    return true;
  };
  if ((options & WritesMark) && hasOpenByteOrder(encoding) && !write(byteOrderMark))
    return done;
  for (size_t index = done.unitCount; index < text.length && write(ub_text_next(text, &index));)
    done.unitCount = index;
  return done;
}
