// LP64D, from the RISC-V ELF psABI: its integer and its hardware floating-point calling conventions.
#include "messages/Convention.h"

#ifdef UB_CPU_RISCV64

#include <unbracket/forward.h>

#include <algorithm>

namespace ub {
namespace {

using types::Kind;
using types::Type;

constexpr size_t word = 8, registerCount = 8;

struct Field {
  size_t offset, size;
  bool isFloating;
};

// Adds the scalars of a value. False if there are more than two, or if one may not travel by itself.
bool flatten(const Type &type, size_t offset, std::vector<Field> &fields) {
  switch (type.kind) {
  case Kind::Struct:
    return std::ranges::all_of(type.members,
                               [&](const Type &member) { return flatten(member, offset + member.offset, fields); });
  case Kind::Array:
  case Kind::Complex:
    for (size_t index = 0; index < type.count && type.size > 0; ++index)
      if (!flatten(type.members[0], offset + index * type.members[0].size, fields))
        return false;
    return type.size > 0;
  case Kind::BitField:
    if (type.count == 0)
      return true;
    [[fallthrough]];
  case Kind::Signed:
  case Kind::Unsigned:
  case Kind::Bool:
  case Kind::Floating:
    fields.push_back({offset, type.size, type.kind == Kind::Floating});
    return type.size <= word && fields.size() <= 2;
  default:
    return false;
  }
}

// Hands out the registers of a call, or those of its result.
struct Registers {
  size_t firstInteger; // an offset in the frame
  size_t integers = 0, floats = 0;

  size_t takeInteger() { return firstInteger + word * integers++; }

  // False if the value is left to the integer convention.
  bool assignFloating(const Type &type, size_t value, std::vector<Piece> &pieces) {
    std::vector<Field> fields;
    if (!flatten(type, 0, fields))
      return false;
    size_t floating = std::ranges::count_if(fields, &Field::isFloating);
    if (floating == 0 || floats + floating > registerCount || integers + fields.size() - floating > registerCount)
      return false;
    for (const Field &field : fields)
      pieces.push_back({value + field.offset, field.size, Piece::Frame,
                        field.isFloating ? offsetof(ub_frame, vectors) + word * floats++ : takeInteger(),
                        field.isFloating ? Piece::Ones : Piece::Zeros});
    return true;
  }
};

// An integer is widened to 32 bits by the sign of its type, and from there by its top bit.
Piece::Padding paddingOf(const Type &type) {
  bool isSigned = type.kind == Kind::Signed || (type.kind == Kind::Unsigned && type.size == sizeof(int));
  return isSigned ? Piece::Sign : Piece::Zeros;
}

} // namespace

void planResult(CallPlan &plan, const Type &type, size_t value) {
  Registers registers{offsetof(ub_frame, integer_results)};
  plan.resultAddress = offsetof(ub_frame, integers);
  if (registers.assignFloating(type, value, plan.resultPieces))
    return;
  if (type.size > 2 * word)
    plan.stret = plan.resultIsInMemory = true;
  else if (type.size > 0)
    plan.resultPieces.push_back({value, type.size, Piece::Frame, registers.takeInteger(), paddingOf(type)});
}

void planArguments(CallPlan &plan, const std::vector<std::pair<const Type *, size_t>> &arguments) {
  Registers registers{offsetof(ub_frame, integers), plan.stret ? 1U : 0U};
  for (auto [type, value] : arguments) {
    if (registers.assignFloating(*type, value, plan.argumentPieces))
      continue;
    bool isByAddress = type->size > 2 * word;
    // Of two words, the first may take the last register and the second go on the stack.
    for (size_t done = 0, size = 0; done < type->size; done += size) {
      size = isByAddress ? type->size : std::min(type->size - done, word);
      bool fits = registers.integers < registerCount;
      size_t alignment = isByAddress || done > 0 ? word : type->alignment;
      plan.argumentPieces.push_back({value + done, size, fits ? Piece::Frame : Piece::Stack,
                                     fits ? registers.takeInteger() : plan.takeStack(word, alignment), paddingOf(*type),
                                     isByAddress});
    }
  }
}

} // namespace ub

#endif
