// Autorelease pools. unbracket/abi/ownership.h has their layout.
#pragma once

#include "Thread.h"

#include <unbracket/abi.h>

namespace ub {

// Whatever uses the pool has to autorelease the offer first.
inline bool hasOffer() { return ub_thread_offer.ub_object != nullptr; }

void drainPoolTo(size_t depth);

// Calls run(object). A function releases its variables after it has offered its result, and their -dealloc may use the
// pool or make offers of its own.
void keepingOffer(void (*run)(id), id object);

} // namespace ub
