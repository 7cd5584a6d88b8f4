// What follows a cache miss: +initialize, the search, method resolution and forwarding.
#include "Dispatch.h"

#include "Cache.h"
#include "Fatal.h"
#include "Initialize.h"
#include "Locks.h"
#include "Method.h"
#include "RootObject.h"

#include <objc/message.h>
#include <unbracket/forward.h>

extern "C" {
// The cache entry of a selector that the class does not implement.
UB_HIDDEN void ub_forward_cached();

// Forwarding, for a receiver that is known to have no forwarding target.
UB_HIDDEN void ub_forward_to_handler();
UB_HIDDEN void ub_forward_to_handler_stret();
UB_HIDDEN ub_function ub_dispatch_to_handler(ub_frame *frame);
}

namespace ub {

static constinit std::atomic<ub_forward_handler> frameHandler;
static constinit std::atomic<ub_function> callHandlers[2];

static ub_function search(Class cls, SEL selector, bool cacheFailure) {
  Guard guard(runtimeLock);
  Method method = findMethod(cls, selector);
  ub_function function = method ? method->function : ub_forward_cached;
  if ((method || cacheFailure) && cls->has(Initialized))
    fillCache(cls, selector, function);
  return function;
}

bool implements(Class cls, Known selector) {
  ub_function function = cachedFunction(cls, known(selector));
  return (function ? function : search(cls, known(selector), false)) != ub_forward_cached;
}

static void askResolver(Class cls, Known resolver, SEL selector) {
  if (implements(cls->isa, resolver))
    send<BOOL>(asObject(cls), resolver, selector);
}

static ub_function lookUp(Class cls, SEL selector) {
  if (ub_function function = cachedFunction(cls, selector))
    return function;
  if (ub_function function = search(cls, selector, false); function != ub_forward_cached)
    return function;
  if (cls->isMeta())
    askResolver(cls->info->instanceClass, Known::ResolveClassMethod, selector);
  // A class also answers its root's instance methods, so a metaclass asks the root for one.
  if (!cls->isMeta() || search(cls, selector, false) == ub_forward_cached)
    askResolver(cls, Known::ResolveInstanceMethod, selector);
  return search(cls, selector, true);
}

static ub_function initializeAndLookUp(Class cls, SEL selector) {
  if (!cls->has(Initialized))
    initialize(cls->info->instanceClass);
  return lookUp(cls, selector);
}

static id forwardingTarget(id receiver, SEL selector) {
  if (!implements(classOf(receiver), Known::ForwardingTarget))
    return nullptr;
  id target = send(receiver, Known::ForwardingTarget, selector);
  return target == receiver ? nullptr : target;
}

static ub_found toHandler(id receiver, [[maybe_unused]] SEL selector, bool stret) {
#ifdef UB_CPU_OTHER
  // A frame would hold no more than this, and `stret` may be a guess.
  if (!callHandlers[stret]) {
    ub_frame frame = {{receiver, selector}, {}, 0};
    return {receiver, ub_dispatch_to_handler(&frame)};
  }
#endif
  return {receiver, stret ? ub_forward_to_handler_stret : ub_forward_to_handler};
}

[[gnu::noinline]] static ub_found findSlowly(id receiver, Class cls, SEL selector, bool stret) {
  for (;;) {
    if (ub_function function = initializeAndLookUp(cls, selector); function != ub_forward_cached)
      return {receiver, function};
    if (!receiver)
      return {};
    id target = forwardingTarget(receiver, selector);
    if (!target)
      return toHandler(receiver, selector, stret);
    receiver = target;
    cls = classOf(target);
  }
}

static ub_function functionToCall(Class cls, SEL selector, bool stret) {
  ub_function function = initializeAndLookUp(cls, selector);
  if (function != ub_forward_cached)
    return function;
  return stret ? reinterpret_cast<ub_function>(_objc_msgForward_stret)
               : reinterpret_cast<ub_function>(_objc_msgForward);
}

} // namespace ub

using namespace ub;

extern "C" UB_EXPORT ub_function ub_dispatch_miss(ub_frame *frame, Class cls) {
  return functionToCall(cls, static_cast<SEL>(frame->integers[frame->stret + 1]), frame->stret);
}

ub_found ub_look_up(void *target, SEL selector, int how) {
  if (!target)
    return {};
  auto *super = how & UB_TO_SUPER ? static_cast<ub_super *>(target) : nullptr;
  id receiver = super ? super->ub_receiver : static_cast<id>(target);
  Class cls = super ? reinterpret_cast<Class>(super->ub_start) : classOf(receiver);
  if (ub_function function = cachedFunction(cls, selector); function && function != ub_forward_cached) [[likely]]
    return {receiver, function};
  return findSlowly(receiver, cls, selector, how & UB_RESULT_IN_MEMORY);
}

// This and the next return where to jump with the frame's arguments, or null if the frame now holds the result.
extern "C" ub_function ub_dispatch_to_handler(ub_frame *frame) {
  auto receiver = static_cast<id>(frame->integers[frame->stret]);
  auto selector = static_cast<SEL>(frame->integers[frame->stret + 1]);
  if (ub_function handler = callHandlers[frame->stret])
    return handler;
  if (ub_forward_handler handler = frameHandler) {
    frame->integer_results[0] = frame->stret ? frame->integers[0] : nullptr;
    frame->integer_results[1] = nullptr;
#ifdef UB_CPU_X86_64
    frame->x87_count = 0;
#endif
    handler(receiver, selector, frame);
    return nullptr;
  }
  if (implements(classOf(receiver), Known::DoesNotRecognize))
    send<void>(receiver, Known::DoesNotRecognize, selector);
  ub_unrecognized_selector(receiver, selector);
}

extern "C" ub_function ub_dispatch_forward(ub_frame *frame) {
  if (auto receiver = static_cast<id>(frame->integers[frame->stret])) {
    id target = forwardingTarget(receiver, static_cast<SEL>(frame->integers[frame->stret + 1]));
    if (!target)
      return ub_dispatch_to_handler(frame);
    frame->integers[frame->stret] = target;
  }
  return frame->stret ? ub_objc_msgSend_stret : ub_objc_msgSend;
}

void ub_unrecognized_selector(id receiver, SEL selector) {
  bool isClass = object_isClass(receiver);
  fatal("%c[%s %s]: unrecognized selector sent to %s %p", isClass ? '+' : '-', object_getClassName(receiver),
        sel_getName(selector), isClass ? "class" : "instance", static_cast<void *>(receiver));
}

ub_forward_handler ub_set_forward_handler(ub_forward_handler handler) { return frameHandler.exchange(handler); }

void objc_setForwardHandler(void *handler, void *stretHandler) {
  callHandlers[0] = reinterpret_cast<ub_function>(handler);
  callHandlers[1] = reinterpret_cast<ub_function>(stretHandler);
}

const ub_function ub_unanswered = ub_forward_cached;

BOOL class_respondsToSelector(Class cls, SEL selector) {
  return cls && selector && lookUp(cls, selector) != ub_forward_cached;
}

IMP class_getMethodImplementation(Class cls, SEL selector) {
  return cls && selector ? reinterpret_cast<IMP>(functionToCall(cls, selector, false)) : nullptr;
}

IMP class_getMethodImplementation_stret(Class cls, SEL selector) {
  return cls && selector ? reinterpret_cast<IMP>(functionToCall(cls, selector, true)) : nullptr;
}
