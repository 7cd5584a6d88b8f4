// Splitting a method's type string, such as "i20@0:8i16", into its result and arguments.
#include <objc/runtime.h>

#include <cstring>
#include <string_view>

static const char *skipQuoted(const char *text) {
  const char *close = std::strchr(text + 1, '"');
  return close ? close + 1 : text + std::strlen(text);
}

static const char *skipBracketed(const char *text, char open, char close) {
  for (int depth = 0; *text;) {
    depth += (*text == open) - (*text == close);
    text = *text == '"' ? skipQuoted(text) : text + 1;
    if (depth == 0)
      break;
  }
  return text;
}

static const char *skipType(const char *text) {
  text += std::strspn(text, "rnNoORVAj^");
  switch (*text) {
  case '\0':
    return text;
  case _C_STRUCT_B:
    return skipBracketed(text, _C_STRUCT_B, _C_STRUCT_E);
  case _C_UNION_B:
    return skipBracketed(text, _C_UNION_B, _C_UNION_E);
  case _C_ARY_B:
    return skipBracketed(text, _C_ARY_B, _C_ARY_E);
  case _C_ID:
    if (text[1] == '?')
      return text[2] == '<' ? skipBracketed(text + 2, '<', '>') : text + 2;
    return text[1] == '"' ? skipQuoted(text + 1) : text + 1;
  default:
    // Clang writes nothing for a vector, so the offset comes at once.
    return *text >= '0' && *text <= '9' ? text : text + 1;
  }
}

// Removes one type and its frame offset from the front of `rest`.
static std::string_view takeType(const char *&rest) {
  std::string_view type(rest, skipType(rest));
  rest += type.size();
  rest += std::strspn(rest, "+-0123456789");
  return type;
}

// Position zero is the result. Past the last argument, the view has no data.
static std::string_view typeAt(Method method, size_t position) {
  for (const char *rest = method_getTypeEncoding(method); rest && *rest;)
    if (std::string_view type = takeType(rest); position-- == 0)
      return type;
  return {};
}

static char *copyType(Method method, size_t position) {
  std::string_view type = typeAt(method, position);
  return type.data() ? strndup(type.data(), type.size()) : nullptr;
}

// Like strncpy: the rest of the buffer is zeroed, and a type that fills it has no terminator.
static void getType(Method method, size_t position, char *buffer, size_t capacity) {
  if (!buffer)
    return;
  std::memset(buffer, 0, capacity);
  typeAt(method, position).copy(buffer, capacity);
}

unsigned method_getNumberOfArguments(Method method) {
  unsigned types = 0;
  for (const char *rest = method_getTypeEncoding(method); rest && *rest; takeType(rest))
    ++types;
  return types ? types - 1 : 0;
}

char *method_copyReturnType(Method method) { return copyType(method, 0); }
char *method_copyArgumentType(Method method, unsigned position) { return copyType(method, size_t{position} + 1); }
void method_getReturnType(Method method, char *buffer, size_t capacity) { getType(method, 0, buffer, capacity); }
void method_getArgumentType(Method method, unsigned position, char *buffer, size_t capacity) {
  getType(method, size_t{position} + 1, buffer, capacity);
}
