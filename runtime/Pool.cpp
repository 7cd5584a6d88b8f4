// Autorelease pools. A thread has one stack of objects, and a pool is only a depth in it:
//
//   token = | depth | exceptions in flight: 15 bits | 1 |
#include "Class.h"
#include "Fatal.h"
#include "RootObject.h"
#include "Thread.h"

#include <cstdlib>

using namespace ub;

static constexpr size_t smallestCapacity = 256, keptCapacity = 1 << 16;

static void resize(size_t capacity) {
  auto *pool = static_cast<id *>(std::realloc(static_cast<void *>(attachedThread().pool), capacity * sizeof(id)));
  if (!pool)
    fatal("out of memory for an autorelease pool");
  ub_thread.pool = pool;
  ub_thread.poolCapacity = capacity;
}

[[gnu::noinline]] void ub::drainPoolTo(size_t depth) {
  while (ub_thread.poolDepth > depth)
    ub_release(ub_thread.pool[--ub_thread.poolDepth]);
  if (ub_thread.poolCapacity > keptCapacity && ub_thread.poolDepth < keptCapacity / 2)
    resize(keptCapacity);
}

id ub_root_autorelease(id object) {
  if (ub_thread.poolDepth == ub_thread.poolCapacity)
    resize(ub_thread.poolCapacity ? 2 * ub_thread.poolCapacity : smallestCapacity);
  return ub_thread.pool[ub_thread.poolDepth++] = object;
}

static uint16_t exceptionMark() { return *attachedThread().uncaughtExceptions << 1 | 1; }

static void pop(void *pool) {
  if (size_t depth = reinterpret_cast<uintptr_t>(pool) >> 16; ub_thread.poolDepth > depth)
    drainPoolTo(depth);
}

void *ub_pool_enter() { return reinterpret_cast<void *>(ub_thread.poolDepth << 16 | exceptionMark()); }

void ub_pool_leave(void *pool) {
  if (static_cast<uint16_t>(reinterpret_cast<uintptr_t>(pool)) == exceptionMark())
    pop(pool);
}

UB_EXTERN void *objc_autoreleasePoolPush() { return ub_pool_enter(); }
UB_EXTERN void objc_autoreleasePoolPop(void *pool) { pop(pool); }
