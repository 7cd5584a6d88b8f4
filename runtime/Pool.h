// Autorelease pools. unbracket/abi/ownership.h has their layout.
#pragma once

#include "Thread.h"

#include <unbracket/abi.h>

namespace ub {

// Whatever uses the pool has to autorelease the offer first.
inline bool hasOffer() { return ub_thread_offer.ub_object != nullptr; }

// This has to be part of ub_take_or_retain, which is called from where the offering function was, and so has the same
// frame. Arguments on the stack move that frame. Then the function is known by returning to just before the claim.
[[gnu::always_inline]] inline bool takeOffer(id result, const void *claimingFrame) {
#ifdef UB_CPU_X86_64
  constexpr uintptr_t nearby = 28; // fewer bytes than any code takes from another call to the end of a claim
#else
  constexpr uintptr_t nearby = 0; // most compilers for the others set aside room for arguments once
#endif
  ub_offer &offer = ub_thread_offer;
  auto distance =
      reinterpret_cast<uintptr_t>(__builtin_return_address(0)) - reinterpret_cast<uintptr_t>(offer.ub_return_address);
  if (!offer.ub_frame || offer.ub_object != result ||
      (offer.ub_frame != __builtin_dwarf_cfa() && offer.ub_frame != claimingFrame && distance > nearby))
    return false;
  offer.ub_object = nullptr;
  return true;
}

void drainPoolTo(size_t depth);

// Calls run(object). A function releases its variables after it has offered its result, and their -dealloc may use the
// pool or make offers of its own.
void keepingOffer(void (*run)(id), id object);

} // namespace ub
