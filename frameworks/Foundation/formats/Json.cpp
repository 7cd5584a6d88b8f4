#include "formats/Json.h"

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include <array>
#include <charconv>
#include <string_view>
#include <vector>

namespace {

using Json = nlohmann::json;

bool refuse(UBBuilder *problem, std::string_view reason) {
  ub_builder_append_utf8(problem, reason.data(), reason.size());
  return false;
}

class Reader final : public Json::json_sax_t {
public:
  Reader(UBJsonStack *stack, UBBuilder *problem) : stack(stack), problem(problem) {}

  bool null() override { return push(ub_json_push_null); }
  bool boolean(bool value) override { return push(ub_json_push_boolean, value); }
  bool number_integer(number_integer_t value) override { return push(ub_json_push_signed, value); }
  bool number_unsigned(number_unsigned_t value) override { return push(ub_json_push_unsigned, value); }
  bool number_float(double value, const string_t & /*text*/) override { return push(ub_json_push_real, value); }
  bool string(string_t &text) override { return push(ub_json_push_string, text.data(), text.size(), false); }
  bool key(string_t &text) override { return push(ub_json_push_string, text.data(), text.size(), true); }
  bool binary(binary_t & /*bytes*/) override { return false; } // only in the library's other formats
  bool start_object(size_t /*count*/) override { return open(); }
  bool start_array(size_t /*count*/) override { return open(); }
  bool end_object() override { return close(true); }
  bool end_array() override { return close(false); }

  // The library's message opens with its own error number, in brackets.
  bool parse_error(size_t /*position*/, const std::string & /*token*/, const Json::exception &error) override {
    std::string_view message = error.what();
    return refuse(problem, message.substr(message.find(' ') + 1));
  }

private:
  UBJsonStack *stack;
  UBBuilder *problem;
  std::vector<size_t> starts;

  bool push(auto function, auto... arguments) {
    function(stack, arguments...);
    return true;
  }

  bool open() {
    starts.push_back(ub_json_height(stack));
    return starts.size() <= UBDeepestJson || refuse(problem, "Too many nested arrays or dictionaries.");
  }

  bool close(bool isDictionary) {
    ub_json_close(stack, starts.back(), isDictionary);
    starts.pop_back();
    return true;
  }
};

} // namespace

bool ub_json_parse(const char *utf8, size_t length, UBJsonStack *stack, UBBuilder *problem) {
  // The library would take a zero for the end of the text.
  if (std::string_view(utf8, length).find('\0') != std::string_view::npos)
    return refuse(problem, "The text holds a zero byte.");
  Reader reader(stack, problem);
  return Json::sax_parse(utf8, utf8 + length, &reader);
}

void ub_json_append_real(UBBuilder *result, double value, bool isFloat) {
  std::array<char, 32> text{};
  const char *end = isFloat ? std::to_chars(text.begin(), text.end(), float(value)).ptr
                            : std::to_chars(text.begin(), text.end(), value).ptr;
  ub_builder_append(result, ub_text_make(text.data(), end - text.data(), false));
}
