#include "Pool.h"

#include "Class.h"
#include "Fatal.h"
#include "RootObject.h"

#include <cstdlib>

using namespace ub;

[[gnu::tls_model("initial-exec")]] __thread const void *ub_offering_frame;

static constexpr size_t smallestCapacity = 256, keptCapacity = 1 << 16;

static void resize(size_t capacity) {
  auto *pool = static_cast<id *>(std::realloc(static_cast<void *>(attachedThread().pool), capacity * sizeof(id)));
  if (!pool)
    fatal("out of memory for an autorelease pool");
  ub_thread.pool = pool;
  ub_thread.poolCapacity = capacity;
}

void ub::drainPoolTo(size_t depth) {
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

void *ub_pool_enter_slowly() {
  attachedThread();
  return poolToken();
}

void ub_pool_pop(void *pool) { drainPoolTo(depthOf(pool)); }

UB_EXTERN void *objc_autoreleasePoolPush() { return ub_pool_enter(); }
UB_EXTERN void objc_autoreleasePoolPop(void *pool) { ub_pool_pop(pool); }
