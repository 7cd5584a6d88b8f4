// AAPCS64, the procedure call standard for AArch64: its sections "Parameter passing" and "Result return".
#include "messages/Convention.h"

#ifdef UB_CPU_AARCH64

#include <unbracket/forward.h>

#include <algorithm>

namespace ub {
namespace {

using types::Kind;
using types::Type;

constexpr size_t word = 8, registerCount = 8, mostVectorsInValue = 4;

// Whether it holds only floating-point members of one size, which is stored in `memberSize`.
bool isHomogeneous(const Type &type, size_t &memberSize) {
  switch (type.kind) {
  case Kind::Floating:
    if (memberSize == 0)
      memberSize = type.size;
    return memberSize == type.size;
  case Kind::BitField:
    return type.count == 0;
  case Kind::Array:
  case Kind::Complex:
    return type.count > 0 && isHomogeneous(type.members[0], memberSize);
  case Kind::Struct:
  case Kind::Union:
    return std::ranges::all_of(type.members, [&](const Type &member) { return isHomogeneous(member, memberSize); });
  default:
    return false;
  }
}

// How many vector registers the value takes, one for each member. Zero if it does not travel in them.
size_t vectorsFor(const Type &type) {
  size_t memberSize = 0;
  if (!isHomogeneous(type, memberSize) || memberSize == 0 || type.size / memberSize > mostVectorsInValue)
    return 0;
  return type.size / memberSize;
}

void addVectors(const Type &type, size_t value, size_t count, size_t first, std::vector<Piece> &pieces) {
  size_t size = type.size / count;
  for (size_t index = 0; index < count; ++index)
    pieces.push_back({value + index * size, size, Piece::Frame,
                      offsetof(ub_frame, vectors) + (first + index) * sizeof ub_frame::vectors[0]});
}

} // namespace

void planResult(CallPlan &plan, const Type &type, size_t value) {
  plan.resultAddress = offsetof(ub_frame, result_address);
  if (size_t vectors = vectorsFor(type))
    addVectors(type, value, vectors, 0, plan.resultPieces);
  else if (type.size > 2 * word)
    plan.resultIsInMemory = true;
  else if (type.size > 0)
    plan.resultPieces.push_back({value, type.size, Piece::Frame, offsetof(ub_frame, integer_results)});
}

// Once a value has not fitted the registers of its kind, no later one takes those that are left.
void planArguments(CallPlan &plan, const std::vector<std::pair<const Type *, size_t>> &arguments) {
  size_t nextInteger = 0, nextVector = 0;
  for (auto [type, value] : arguments) {
    if (type->size == 0)
      continue;
    Piece piece = {value, type->size, Piece::Stack, 0};
    size_t size = type->size, alignment = type->alignment;
    if (size_t vectors = vectorsFor(*type)) {
      nextVector += vectors;
      if (nextVector <= registerCount) {
        addVectors(*type, value, vectors, nextVector - vectors, plan.argumentPieces);
        continue;
      }
    } else {
      piece.isByAddress = size > 2 * word;
      if (piece.isByAddress)
        size = alignment = word;
      size_t first = types::roundUp(nextInteger, alignment > word ? 2 : 1);
      nextInteger = first + types::roundUp(size, word) / word;
      if (nextInteger <= registerCount) {
        piece.home = Piece::Frame;
        piece.offset = offsetof(ub_frame, integers) + first * word;
      }
    }
    if (piece.home == Piece::Stack)
      piece.offset = plan.takeStack(size, alignment);
    plan.argumentPieces.push_back(piece);
  }
}

} // namespace ub

#endif
