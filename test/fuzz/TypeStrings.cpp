// Any text is either refused or gives types whose layout is sound, and whose own text parses to the same layout.
#include "Require.h"
#include "types/TypeString.h"

#include <bit>
#include <cstdint>
#include <string>

using namespace ub::types;

static void checkLayout(const Type &type) {
  require(std::has_single_bit(type.alignment) && type.size % type.alignment == 0);
  bool isRecord = type.kind == Kind::Struct || type.kind == Kind::Union;
  for (const Type &member : type.members) {
    checkLayout(member);
    require(member.text.begin() >= type.text.begin() && member.text.end() <= type.text.end());
    bool takesSpace = member.kind != Kind::BitField || member.count > 0;
    if (isRecord && takesSpace)
      require(member.offset % member.alignment == 0 && member.offset + member.size <= type.size);
  }
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::string_view text(reinterpret_cast<const char *>(data), size), rest = text;
  if (std::optional<Type> type = takeType(rest)) {
    checkLayout(*type);
    require(type->text.size() + rest.size() == size);
    // A pointer to a vector is a bare '^', which is known only by what follows it.
    std::string closed = std::string(type->text) + ']';
    std::string_view own = closed;
    std::optional<Type> again = takeType(own);
    require(again && own == "]" && again->size == type->size && again->alignment == type->alignment);
  }
  if (auto parts = parseSignature(text))
    for (const SignaturePart &part : *parts)
      checkLayout(part.type);
  return 0;
}
