// What an image's unwind tables say about one call: how to reach the caller's frame, and what an exception runs first.
//
// Only the plain frames that C compilers make for x86-64 are understood. All others are left to the system's unwinder.
#pragma once

#include <cstdint>

namespace ub {

// DWARF's numbers.
enum Register : uint8_t { Rbx = 3, Rbp = 6, Rsp = 7, R12 = 12, ReturnAddress = 16, RegisterCount };

struct FrameRule {
  enum Kind : uint8_t { Unknown, Plain, Try };

  uintptr_t returnAddress = 0;
  uintptr_t landing = 0; // its cleanups or, for the frame of ub_try, its handler; zero for none
  int32_t frameOffset = 0, pushedArguments = 0;
  int16_t savedAt[RegisterCount] = {}; // in words from the caller's stack pointer; zero if not saved
  Register frameBase = Rsp;            // plus frameOffset, it is the caller's stack pointer
  Kind kind = Unknown;
};

FrameRule frameRuleAt(uintptr_t returnAddress);

} // namespace ub
