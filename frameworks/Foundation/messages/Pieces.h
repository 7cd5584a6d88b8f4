// Calls whose values travel in pieces, each in a register or on the stack. The conventions for AArch64 and RISC-V say
// where each piece goes, and Pieces.cpp moves them.
#pragma once

#include "TypeString.h"
#include "messages/Signature.h"

#include <cstdint>
#include <vector>

namespace ub {

struct Piece {
  // What fills the rest of its last eight bytes.
  enum Padding : uint8_t { Zeros, Sign, Ones };
  enum Home : uint8_t { Frame, Stack };

  size_t value; // an offset in the values
  size_t size;
  Home home;
  size_t offset; // in struct ub_frame, or from the first argument on the stack
  Padding padding = Zeros;
  bool isByAddress = false; // what travels is the address of a copy
};

struct CallPlan : ub_signature {
  std::vector<Piece> argumentPieces, resultPieces;
  size_t stackSize = 0;
  size_t copiesSize = 0;
  bool resultIsInMemory = false;
  size_t resultAddress = 0; // the offset in the frame of the register that then holds its address

  // Takes room on the stack, and returns its offset.
  size_t takeStack(size_t bytes, size_t alignment);
};

// For one CPU: fills in the plan's pieces and `stret`. The slots have their offsets.
void planResult(CallPlan &plan, const types::Type &type, size_t value);
void planArguments(CallPlan &plan, const std::vector<std::pair<const types::Type *, size_t>> &arguments);

} // namespace ub
