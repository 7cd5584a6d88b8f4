// The fast paths of counting and pools. With UB_NONSHARED this is the hidden copy that each image gets.
#include "Pool.h"
#include "RefCount.h"

#ifdef UB_NONSHARED
asm(".hidden objc_retain, objc_release, objc_autorelease, ub_pool_enter, ub_pool_leave");
#endif

using namespace ub;

id ub_retain(id object) { return !object || retainIfOwned(object) ? object : ub_retain_slowly(object); }

void ub_release(id object) {
  auto decrement = [](CountWord &word) { return (word -= oneReference) >= oneReference; };
  if (object && !(isPlain(object) && changeIfOwned(object, decrement)))
    ub_release_slowly(object);
}

id ub_autorelease(id object) {
  if (!object)
    return object;
  if (!classOf(object)->has(RootCounting) || ub_thread.poolDepth == ub_thread.poolCapacity || hasOffer()) [[unlikely]]
    return ub_autorelease_slowly(object);
  return ub_thread.pool[ub_thread.poolDepth++] = object;
}

void *ub_pool_enter() { return ub_thread.uncaughtExceptions && !hasOffer() ? poolToken() : ub_pool_enter_slowly(); }

void ub_pool_leave(void *pool) {
  if ((ub_thread.poolDepth > depthOf(pool) || hasOffer()) && markOf(pool) == exceptionMark())
    ub_pool_pop(pool);
}
