// The System V convention for x86-64: section 3.2.3, "Parameter Passing", of its ABI.
#include "messages/Convention.h"

#ifdef UB_CPU_X86_64

#include <unbracket/forward.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>

namespace ub {
namespace {

using types::Kind;
using types::roundUp;
using types::Type;

constexpr size_t word = 8, integerRegisters = 6, vectorRegisters = 8;

enum class Class { None, Integer, Sse, X87, X87Up, Memory };
using Classes = std::array<Class, 2>; // one for each eight bytes
constexpr Classes inMemory = {Class::Memory, Class::Memory};

void merge(Class &into, Class added) {
  if (added == Class::None)
    return;
  if (into == Class::None || into == added)
    into = added;
  else if (into != Class::Memory && added != Class::Memory && (into == Class::Integer || added == Class::Integer))
    into = Class::Integer;
  else
    into = Class::Memory;
}

void classifyAt(const Type &type, size_t offset, Classes &classes) {
  if (type.size == 0 || (type.kind == Kind::BitField && type.count == 0))
    return;
  if (type.kind == Kind::Struct || type.kind == Kind::Union) {
    // Merging is not associative, so an aggregate is classified by itself first.
    Classes own = {};
    for (const Type &member : type.members)
      classifyAt(member, offset + member.offset, own);
    bool splitsLongDouble = (own[0] == Class::X87) != (own[1] == Class::X87Up);
    merge(classes[0], splitsLongDouble ? Class::Memory : own[0]);
    merge(classes[1], own[1]);
  } else if (type.kind == Kind::Array || type.kind == Kind::Complex) {
    for (size_t index = 0; index < type.count; ++index)
      classifyAt(type.members[0], offset + index * type.members[0].size, classes);
  } else if (type.kind == Kind::Floating && type.size > word) {
    merge(classes[0], Class::X87);
    merge(classes[1], Class::X87Up);
  } else {
    for (size_t part = 0; part < type.size; part += word)
      merge(classes[(offset + part) / word], type.kind == Kind::Floating ? Class::Sse : Class::Integer);
  }
}

Classes classify(const Type &type) {
  if (type.size > 2 * word)
    return inMemory;
  Classes classes = {};
  classifyAt(type, 0, classes);
  return std::ranges::count(classes, Class::Memory) ? inMemory : classes;
}

// Hands out the registers of a call, or those of its result.
struct Registers {
  size_t firstInteger; // an offset in the frame
  size_t integers = 0, vectors = 0;

  bool fit(const Classes &classes) const {
    return classes != inMemory && classes[0] != Class::X87 &&
           integers + std::ranges::count(classes, Class::Integer) <= integerRegisters &&
           vectors + std::ranges::count(classes, Class::Sse) <= vectorRegisters;
  }

  void assign(const Classes &classes, size_t offset, std::vector<RegisterMove> &moves) {
    for (Class part : classes) {
      if (part == Class::Integer)
        moves.push_back({uint32_t(offset), uint32_t(firstInteger + word * integers++)});
      else if (part == Class::Sse)
        moves.push_back(
            {uint32_t(offset), uint32_t(offsetof(ub_frame, vectors) + sizeof ub_frame::vectors[0] * vectors++)});
      offset += word;
    }
  }
};

size_t place(const Type &type, size_t &end) {
  size_t offset = roundUp(end, type.alignment);
  end = offset + roundUp(type.size, word);
  return offset;
}

// Clang's code counts on the extension, though gcc's does not.
void noteNarrow(const Type &type, size_t offset, std::vector<NarrowInteger> &narrow) {
  if ((type.kind == Kind::Signed || type.kind == Kind::Unsigned || type.kind == Kind::Bool) && type.size < sizeof(int))
    narrow.push_back({uint32_t(offset), uint8_t((word - type.size) * CHAR_BIT), type.kind == Kind::Signed});
}

uint64_t extended(const NarrowInteger &integer, const char *values) {
  // No wider than the store that wrote it, or the load would stall.
  uint16_t two = 0;
  if (integer.unusedBits == (word - sizeof two) * CHAR_BIT)
    std::memcpy(&two, values + integer.value, sizeof two);
  else
    two = static_cast<uint8_t>(values[integer.value]);
  return integer.isSigned ? static_cast<int64_t>(uint64_t{two} << integer.unusedBits) >> integer.unusedBits : two;
}

void toFrame(const std::vector<RegisterMove> &moves, const char *values, ub_frame *frame) {
  for (RegisterMove move : moves)
    std::memcpy(reinterpret_cast<char *>(frame) + move.frame, values + move.value, word);
}

void fromFrame(const std::vector<RegisterMove> &moves, const ub_frame *frame, char *values) {
  for (RegisterMove move : moves)
    std::memcpy(values + move.value, reinterpret_cast<const char *>(frame) + move.frame, word);
}

const CallPlan &planOf(const ub_signature *signature) { return *static_cast<const CallPlan *>(signature); }

} // namespace

void planCall(CallPlan &plan, std::span<const Type> types, std::span<ub_slot> slots) {
  const Type &result = types[0];
  Classes resultClasses = classify(result);
  bool isComplexX87 =
      result.kind == Kind::Complex && result.members[0].kind == Kind::Floating && result.size > 2 * word;
  plan.x87Count = isComplexX87 ? 2 : unsigned{resultClasses[0] == Class::X87};
  plan.stret = resultClasses == inMemory && !isComplexX87;

  // The offsets of values in registers are known only once the stack's image has its size.
  Registers registers{offsetof(ub_frame, integers), plan.stret ? 1U : 0U};
  std::vector<size_t> inRegisters;
  size_t registersSize = 0;
  for (size_t index = 1; index < types.size(); ++index) {
    Classes classes = classify(types[index]);
    if (registers.fit(classes)) {
      slots[index].offset = place(types[index], registersSize);
      registers.assign(classes, slots[index].offset, plan.argumentMoves);
      inRegisters.push_back(index);
    } else {
      slots[index].offset = place(types[index], plan.stackUsed);
    }
  }
  plan.vectorCount = registers.vectors;
  plan.stackSize = roundUp(plan.stackUsed, UB_VALUES_ALIGNMENT);
  for (size_t index : inRegisters)
    slots[index].offset += plan.stackSize;
  for (RegisterMove &move : plan.argumentMoves)
    move.value += plan.stackSize;
  for (size_t index = 1; index < types.size(); ++index)
    noteNarrow(types[index], slots[index].offset, plan.narrowArguments);

  plan.size = plan.stackSize + registersSize;
  slots[0].offset = place(result, plan.size);
  Registers{offsetof(ub_frame, integer_results)}.assign(resultClasses, slots[0].offset, plan.resultMoves);
  noteNarrow(result, slots[0].offset, plan.narrowResults);
}

} // namespace ub

using namespace ub;

void ub_call_values(const ub_signature *signature, void (*function)(), char *values) {
  const CallPlan &plan = planOf(signature);
  for (const NarrowInteger &integer : plan.narrowArguments) {
    uint64_t wide = extended(integer, values);
    std::memcpy(values + integer.value, &wide, word);
  }
  ub_frame frame;
  frame.integers[0] = values + plan.result.offset;
  toFrame(plan.argumentMoves, values, &frame);
  frame.vector_count = plan.vectorCount;
  frame.stack = values;
  frame.x87_count = plan.x87Count;
  if (plan.x87Count) [[unlikely]]
    std::memset(frame.x87_results, 0, sizeof frame.x87_results);
  ub_call_with_frame(&frame, function, plan.stackSize);
  fromFrame(plan.resultMoves, &frame, values);
  if (plan.x87Count) [[unlikely]]
    std::memcpy(values + plan.result.offset, frame.x87_results, plan.result.size);
}

void ub_receive_values(const ub_signature *signature, const ub_frame *frame, char *values) {
  const CallPlan &plan = planOf(signature);
  if (plan.stackUsed)
    std::memcpy(values, frame->stack, plan.stackUsed);
  fromFrame(plan.argumentMoves, frame, values);
}

void ub_answer_values(const ub_signature *signature, ub_frame *frame, const char *values) {
  const CallPlan &plan = planOf(signature);
  frame->x87_count = plan.x87Count;
  if (plan.stret) {
    std::memcpy(frame->integer_results[0] = frame->integers[0], values + plan.result.offset, plan.result.size);
  } else if (plan.x87Count) {
    std::memcpy(frame->x87_results, values + plan.result.offset, plan.result.size);
  } else if (!plan.narrowResults.empty()) {
    uint64_t wide = extended(plan.narrowResults[0], values);
    std::memcpy(static_cast<void *>(frame->integer_results), &wide, word);
  } else {
    toFrame(plan.resultMoves, values, frame);
  }
}

#endif
