#include "messages/Convention.h"

#if defined(UB_CPU_AARCH64) || defined(UB_CPU_RISCV64)

#include <unbracket/forward.h>

#include <algorithm>
#include <alloca.h>
#include <cstring>

namespace ub {
namespace {

using types::roundUp;

constexpr size_t word = 8;

const CallPlan &planOf(const ub_signature *signature) { return *static_cast<const CallPlan *>(signature); }

char *homeOf(const Piece &piece, const ub_frame *frame) {
  return static_cast<char *>(piece.home == Piece::Stack ? frame->stack : const_cast<ub_frame *>(frame)) + piece.offset;
}

void *&resultAddressIn(const CallPlan &plan, ub_frame *frame) {
  return *reinterpret_cast<void **>(reinterpret_cast<char *>(frame) + plan.resultAddress);
}

// Both CPUs are little-endian.
void put(const Piece &piece, const char *values, ub_frame *frame) {
  const char *from = values + piece.value;
  char *to = homeOf(piece, frame);
  if (piece.size == word) [[likely]] {
    std::memcpy(to, from, word);
    return;
  }
  bool isNegative = piece.padding == Piece::Sign && static_cast<signed char>(from[piece.size - 1]) < 0;
  std::memset(to, isNegative || piece.padding == Piece::Ones ? -1 : 0, roundUp(piece.size, word));
  std::memcpy(to, from, piece.size);
}

void get(const std::vector<Piece> &pieces, const ub_frame *frame, char *values) {
  for (const Piece &piece : pieces) {
    const char *from = homeOf(piece, frame);
    if (piece.isByAddress)
      from = *reinterpret_cast<const char *const *>(from);
    if (piece.size == word) [[likely]]
      std::memcpy(values + piece.value, from, word);
    else
      std::memcpy(values + piece.value, from, piece.size);
  }
}

} // namespace

size_t CallPlan::takeStack(size_t bytes, size_t alignment) {
  size_t offset = roundUp(stackSize, std::max(alignment, word));
  stackSize = offset + roundUp(bytes, word);
  return offset;
}

void planCall(CallPlan &plan, std::span<const types::Type> types, std::span<ub_slot> slots) {
  layOutInOrder(plan, types, slots);
  planResult(plan, types[0], slots[0].offset);
  std::vector<std::pair<const types::Type *, size_t>> arguments;
  for (size_t index = 1; index < types.size(); ++index)
    arguments.emplace_back(&types[index], slots[index].offset);
  planArguments(plan, arguments);
  plan.stackSize = roundUp(plan.stackSize, UB_VALUES_ALIGNMENT);
  for (const Piece &piece : plan.argumentPieces)
    if (piece.isByAddress)
      plan.copiesSize += roundUp(piece.size, UB_VALUES_ALIGNMENT);
}

} // namespace ub

using namespace ub;

void ub_call_values(const ub_signature *signature, void (*function)(), char *values) {
  const CallPlan &plan = planOf(signature);
  // The callee may write to an argument that it gets by address, and to its result while it still reads `values`.
  size_t resultSize = plan.resultIsInMemory ? plan.result.size : 0;
  ub_frame frame;
  frame.stack = alloca(plan.stackSize + plan.copiesSize + resultSize);
  char *spare = static_cast<char *>(frame.stack) + plan.stackSize;
  for (const Piece &piece : plan.argumentPieces) {
    if (piece.isByAddress) {
      std::memcpy(spare, values + piece.value, piece.size);
      std::memcpy(homeOf(piece, &frame), &spare, sizeof spare);
      spare += roundUp(piece.size, UB_VALUES_ALIGNMENT);
    } else {
      put(piece, values, &frame);
    }
  }
  if (plan.resultIsInMemory)
    resultAddressIn(plan, &frame) = spare;
  ub_call_with_frame(&frame, function, plan.stackSize);
  if (plan.resultIsInMemory)
    std::memcpy(values + plan.result.offset, spare, resultSize);
  get(plan.resultPieces, &frame, values);
}

void ub_receive_values(const ub_signature *signature, const ub_frame *frame, char *values) {
  get(planOf(signature).argumentPieces, frame, values);
}

void ub_answer_values(const ub_signature *signature, ub_frame *frame, const char *values) {
  const CallPlan &plan = planOf(signature);
  if (plan.resultIsInMemory)
    std::memcpy(resultAddressIn(plan, frame), values + plan.result.offset, plan.result.size);
  for (const Piece &piece : plan.resultPieces)
    put(piece, values, frame);
}

#endif
