#include "Pool.h"

#include "Class.h"
#include "Fatal.h"
#include "RootObject.h"

#include <cstdlib>
#include <utility>

using namespace ub;

[[gnu::tls_model("initial-exec")]] __thread ub_offer ub_thread_offer;

static constexpr size_t smallestCapacity = 256, keptCapacity = 1 << 16;

static void resize(size_t capacity) {
  auto *pool = static_cast<id *>(std::realloc(static_cast<void *>(attachedThread().pool), capacity * sizeof(id)));
  if (!pool)
    fatal("out of memory for an autorelease pool");
  ub_thread.pool = pool;
  ub_thread.poolCapacity = capacity;
}

void ub::drainPoolTo(size_t depth) {
  while (hasOffer() || ub_thread.poolDepth > depth)
    hasOffer() ? ub_autorelease_offer() : ub_release(ub_thread.pool[--ub_thread.poolDepth]);
  if (ub_thread.poolCapacity > keptCapacity && ub_thread.poolDepth < keptCapacity / 2)
    resize(keptCapacity);
}

void ub_autorelease_offer() {
  while (hasOffer())
    ub_autorelease(std::exchange(ub_thread_offer.ub_object, nullptr));
}

void ub::keepingOffer(void (*run)(id), id object) {
  ub_offer offer = ub_thread_offer;
  size_t index = ub_thread.poolDepth;
  ub_root_autorelease(std::exchange(ub_thread_offer.ub_object, nullptr)); // not a send, as it is to be undone
  run(object);
  ub_autorelease_offer();
  if (index >= ub_thread.poolDepth || ub_thread.pool[index] != offer.ub_object)
    return;
  ub_thread_offer = offer;
  ub_thread.pool[index] = nullptr;
  if (index + 1 == ub_thread.poolDepth)
    --ub_thread.poolDepth;
}

id ub_root_autorelease(id object) {
  ub_autorelease_offer();
  if (ub_thread.poolDepth == ub_thread.poolCapacity)
    resize(ub_thread.poolCapacity ? 2 * ub_thread.poolCapacity : smallestCapacity);
  return ub_thread.pool[ub_thread.poolDepth++] = object;
}

void *ub_pool_enter_slowly() {
  attachedThread();
  ub_autorelease_offer();
  return poolToken();
}

void ub_pool_pop(void *pool) { drainPoolTo(depthOf(pool)); }

UB_EXTERN void *objc_autoreleasePoolPush() { return ub_pool_enter(); }
UB_EXTERN void objc_autoreleasePoolPop(void *pool) { ub_pool_pop(pool); }
