// Autorelease pools. A thread has one stack of objects, and a pool is only a depth in it:
//
//   token = | depth | exceptions in flight: 15 bits | 1 |
#pragma once

#include "Thread.h"

#include <unbracket/abi.h>

namespace ub {

// These two need an attached thread.
inline uint16_t exceptionMark() { return *ub_thread.uncaughtExceptions << 1 | 1; }
inline void *poolToken() { return reinterpret_cast<void *>(ub_thread.poolDepth << 16 | exceptionMark()); }

inline size_t depthOf(void *pool) { return reinterpret_cast<uintptr_t>(pool) >> 16; }
inline uint16_t markOf(void *pool) { return reinterpret_cast<uintptr_t>(pool); }

// Whatever uses the pool has to autorelease the offer first.
inline bool hasOffer() { return ub_thread_offer.ub_object != nullptr; }

void drainPoolTo(size_t depth);

// Calls run(object). A function releases its variables after it has offered its result, and their -dealloc may use the
// pool or make offers of its own.
void keepingOffer(void (*run)(id), id object);

} // namespace ub

// What HotOwnership.cpp falls back on.
UB_EXTERN void *ub_pool_enter_slowly();
UB_EXTERN void ub_pool_pop(void *pool);
