// The parser of type strings, shared as source by everything that reads one. It needs only the standard library.
//
//   parseSignature("d24@0:8r^{P=ff}16") gives a double, an object at 0, a selector at 8, and at 16 a pointer whose one
//   member is the struct P, of two floats.
//
// Sizes are those of the CPU that this is compiled for. Every view points into the parsed text.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace ub::types {

inline constexpr int deepestNesting = 128;

enum class Kind {
  Void,
  Signed,
  Unsigned,
  Bool,
  Floating,
  Complex, // of its one member
  String,
  Object,
  Block,
  Class,
  Selector,
  Pointer, // to its one member
  Array,   // `count` of its one member
  Struct,
  Union,
  BitField, // `count` bits wide
  Unknown,  // a function, or a type that has no spelling, such as a vector
};

struct Type {
  Kind kind = Kind::Unknown;
  std::string_view text;       // all of it, with the qualifiers
  std::string_view qualifiers; // from "rnNoORVA"
  std::string_view name;       // the tag of a struct or union, or an object's class and protocols
  std::string_view field;      // its name as a member, if that is given
  bool complete = true;        // whether the text tells its size
  size_t size = 0, alignment = 1;
  size_t offset = 0; // as a member; for a bit-field, that of the unit which holds it
  size_t count = 0;
  std::vector<Type> members; // for a block, its result and arguments, if they are given
};

// Removes one type from the front of `rest`. A string does not say what type a bit-field was declared with, so each is
// taken to lie in a unit of `bitFieldUnit` bytes, or in the next larger one that holds it.
std::optional<Type> takeType(std::string_view &rest, size_t bitFieldUnit = sizeof(int));

struct SignaturePart {
  Type type;
  std::optional<size_t> number; // an argument's offset in the frame; after the result, the frame's size
};

// Removes one type, and the number after it, from the front of `rest`.
std::optional<SignaturePart> takeSignaturePart(std::string_view &rest);

// The result, then the arguments.
std::optional<std::vector<SignaturePart>> parseSignature(std::string_view text);

constexpr size_t roundUp(size_t size, size_t multiple) { return (size + multiple - 1) / multiple * multiple; }

} // namespace ub::types
