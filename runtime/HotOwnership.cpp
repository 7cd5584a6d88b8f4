// The fast paths of counting and pools. With UB_NONSHARED this is the hidden copy that each image gets.
#include "Pool.h"
#include "RefCount.h"

#include <utility>

#ifdef UB_NONSHARED
asm(".hidden objc_retain, objc_release, objc_autorelease, ub_pool_enter, ub_pool_leave, ub_offer_result, "
    "ub_claim_result");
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

void *ub_pool_enter() { return ub_thread.uncaughtExceptions ? poolToken() : ub_pool_enter_slowly(); }

void ub_pool_leave(void *pool) {
  if (ub_thread.poolDepth > depthOf(pool) && markOf(pool) == exceptionMark())
    ub_pool_pop(pool);
}

id ub_offer_result(id object, const void *frame, const void *returnAddress) {
  ub_autorelease(object);
  ub_offering_frame = frame;
  ub_thread.offerDepth = ub_thread.poolDepth;
  ub_thread.offerReturnAddress = returnAddress;
  return object;
}

id ub_claim_result(id object, const void *frame) {
  const void *offerer = std::exchange(ub_offering_frame, nullptr);
  if (!offerer || !object)
    return ub_retain(object);
  // Arguments on the stack move the callee's frame. Then it is known by returning to just before this call.
  constexpr uintptr_t popAndCallBytes = 40;
  uintptr_t distance = reinterpret_cast<uintptr_t>(__builtin_return_address(0)) -
                       reinterpret_cast<uintptr_t>(ub_thread.offerReturnAddress);
  bool fromCallee = offerer == __builtin_dwarf_cfa() || offerer == frame || distance <= popAndCallBytes;
  size_t index = ub_thread.offerDepth - 1;
  if (!fromCallee || index >= ub_thread.poolDepth || ub_thread.pool[index] != object) [[unlikely]]
    return ub_retain(object);
  if (index + 1 == ub_thread.poolDepth) [[likely]]
    ub_thread.poolDepth = index;
  else
    ub_thread.pool[index] = nullptr;
  return object;
}
