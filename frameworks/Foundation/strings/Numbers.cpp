// The number at the start of a text, after any white space.
#include "strings/Unicode.h"

#include <algorithm>
#include <charconv>
#include <climits>
#include <cmath>
#include <string>

using namespace ub;

namespace {

struct Numeral {
  bool isNegative = false;
  std::string characters; // those after the sign that could belong to a number
};

UBText skipSpace(UBText text) {
  size_t index = 0;
  while (index < text.length && isSpace(ub_text_at(text, index)))
    ++index;
  return ub_text_slice(text, index, text.length);
}

Numeral readNumeral(UBText text) {
  text = skipSpace(text);
  Numeral numeral;
  numeral.isNegative = text.length && ub_text_at(text, 0) == '-';
  for (size_t index = numeral.isNegative || (text.length && ub_text_at(text, 0) == '+'); index < text.length; ++index) {
    uint32_t unit = asciiLower(ub_text_at(text, index));
    bool isExponentSign = (unit == '+' || unit == '-') && numeral.characters.ends_with('e');
    if (!isDigit(unit) && unit != '.' && unit != 'e' && !isExponentSign)
      break;
    numeral.characters += char(unit);
  }
  return numeral;
}

// from_chars does not say on which side a number left the range.
bool isHuge(std::string_view number) {
  size_t letter = std::min(number.find('e'), number.size());
  double exponent = letter < number.size() ? ub_text_integer(asciiText(number.substr(letter + 1))) : 0;
  return exponent + double(std::min(number.find('.'), letter)) > double(number.find_first_of("123456789"));
}

} // namespace

double ub_text_double(UBText text) {
  auto [isNegative, digits] = readNumeral(text);
  double value = 0;
  auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error == std::errc::invalid_argument)
    return 0;
  if (error == std::errc::result_out_of_range)
    value = isHuge({digits.c_str(), end}) ? HUGE_VAL : 0;
  return isNegative ? -value : value;
}

long long ub_text_integer(UBText text) {
  auto [isNegative, digits] = readNumeral(text);
  long long value = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc::result_out_of_range)
    return isNegative ? LLONG_MIN : LLONG_MAX;
  return isNegative ? -value : value;
}

bool ub_text_bool(UBText text) {
  text = skipSpace(text);
  size_t index = text.length && (ub_text_at(text, 0) == '+' || ub_text_at(text, 0) == '-');
  while (index < text.length && ub_text_at(text, index) == '0')
    ++index;
  uint32_t unit = index < text.length ? asciiLower(ub_text_at(text, index)) : 0;
  return unit == 'y' || unit == 't' || isDigit(unit);
}
