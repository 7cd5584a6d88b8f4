// objc_retain, objc_release and objc_autorelease. With UB_NONSHARED this is the hidden copy that each image gets.
#include "RefCount.h"

#ifdef UB_NONSHARED
asm(".hidden objc_retain, objc_release, objc_autorelease");
#endif

using namespace ub;

static bool isPlain(id object) { return classOf(object)->has(RootCounting) && inHeap(object); }

id ub_retain(id object) {
  auto increment = [](CountWord &word) { return !__builtin_add_overflow(word, oneReference, &word); };
  if (!object || (isPlain(object) && changeIfOwned(object, increment))) [[likely]]
    return object;
  return ub_retain_slowly(object);
}

void ub_release(id object) {
  auto decrement = [](CountWord &word) { return (word -= oneReference) >= oneReference; };
  if (object && !(isPlain(object) && changeIfOwned(object, decrement)))
    ub_release_slowly(object);
}

id ub_autorelease(id object) {
  if (!object)
    return object;
  if (!classOf(object)->has(RootCounting) || ub_thread.poolDepth == ub_thread.poolCapacity) [[unlikely]]
    return ub_autorelease_slowly(object);
  return ub_thread.pool[ub_thread.poolDepth++] = object;
}
