// Sends that need no method while a class keeps NSObject's own. With UB_NONSHARED this is each image's hidden copy.
#include "Cache.h"
#include "Instance.h"

#ifdef UB_NONSHARED
asm(".hidden ub_send_alloc, ub_send_new, ub_send_respondsToSelector_");
#endif

using namespace ub;

static id sendPlainly(id receiver, SEL selector) { return UB_CAST(id (*)(id, SEL), objc_msgSend)(receiver, selector); }

id ub_send_alloc(id receiver, SEL selector) {
  if (!receiver || !classOf(receiver)->has(RootAlloc | RootAllocWithZone)) [[unlikely]]
    return sendPlainly(receiver, selector);
  return class_createInstance(reinterpret_cast<Class>(receiver), 0);
}

id ub_send_new(id receiver, SEL selector) {
  auto cls = reinterpret_cast<Class>(receiver);
  if (!receiver || !classOf(receiver)->has(RootNew | RootAlloc | RootAllocWithZone) || !cls->has(RootInit))
    return sendPlainly(receiver, selector);
  return class_createInstance(cls, 0);
}

signed char ub_send_respondsToSelector_(id receiver, SEL selector, SEL asked) {
  if (receiver && asked && classOf(receiver)->has(RootClass | RootResponds)) [[likely]]
    if (ub_function function = cachedFunction(classOf(receiver), asked))
      return function != ub_unanswered;
  return UB_CAST(signed char (*)(id, SEL, SEL), objc_msgSend)(receiver, selector, asked);
}
