// The short route of an exception on x86-64: from cleanup to cleanup and then to a ub_try, without the unwinder.
#include "FrameRule.h"
#include "Thread.h"
#include "Throw.h"
#include "asm/Offsets.h"

#include <array>
#include <cxxabi.h>
#include <unwind.h>

using namespace ub;

using Registers = std::array<uintptr_t, RegisterCount>;
static_assert(sizeof(Registers) == UB_REGISTERS_SIZE);
extern "C" [[noreturn]] UB_HIDDEN void ub_land(_Unwind_Exception *exception, const Registers *registers);

namespace {

struct Route {
  Registers landing;      // the first frame that has something to run
  uintptr_t handlerStack; // the stack pointer of the ub_try that will stop the exception
};

// Empty unless only plain C frames lie between the thrower and a ub_try. Once the handler is known, the route ends at
// the next cleanup, so that a throw costs no more than its depth.
std::optional<Route> findRoute(Registers frame, uintptr_t knownHandler = 0) {
  std::optional<Registers> landing;
  for (;;) {
    FrameRule rule = frameRuleAt(frame[ReturnAddress]);
    if (rule.kind == FrameRule::Unknown)
      return std::nullopt;
    if (rule.landing && !landing) {
      landing = frame;
      (*landing)[ReturnAddress] = rule.landing;
      (*landing)[Rsp] += rule.pushedArguments;
    }
    if (landing && knownHandler)
      return Route{*landing, knownHandler};
    if (landing && rule.kind == FrameRule::Try)
      return Route{*landing, frame[Rsp]};
    frame[Rsp] = frame[rule.frameBase] + rule.frameOffset;
    for (unsigned number = 0; number < RegisterCount; ++number)
      if (rule.savedAt[number])
        frame[number] = reinterpret_cast<const uintptr_t *>(frame[Rsp])[rule.savedAt[number]];
  }
}

// A memory checker and a shadow stack both have to see frames go. A checker is why the heap would be off.
bool maySkipUnwinder() {
  uintptr_t shadowStack = 0;
  asm volatile("rdsspq %0" : "+r"(shadowStack)); // does nothing without one
  return !shadowStack && attachedThread().heapSize;
}

// Leaves the exception as __cxa_throw and the unwinder's search would, so that a cleanup can resume it as usual.
[[noreturn]] void throwAlong(const Route &route, void *thrown, const std::type_info *type, void (*destroy)(void *)) {
  auto *header = abi::__cxa_init_primary_exception(thrown, const_cast<std::type_info *>(type), destroy);
  *reinterpret_cast<int *>(header) = 1; // libstdc++ starts it with its reference count
  ++*const_cast<unsigned *>(ub_thread_pools.ub_exceptions_in_flight);
  _Unwind_Exception *exception = static_cast<_Unwind_Exception *>(thrown) - 1;
  exception->private_1 = 0;
  exception->private_2 = route.handlerStack;
  ub_land(exception, &route.landing);
}

} // namespace

// Throws by the short route if there is one. Otherwise it returns, for objc_exception_throw to go on to __cxa_throw.
extern "C" PreparedThrow ub_prepare_throw(id exception, const Registers *thrower) {
  PreparedThrow prepared = prepareThrow(exception);
  if (std::optional<Route> route = maySkipUnwinder() ? findRoute(*thrower) : std::nullopt)
    throwAlong(*route, prepared.thrown, prepared.type, ub_destroy_thrown);
  return prepared;
}

// Goes on from a cleanup by the short route, or returns the exception. A thread's exit has a stop function, which has
// to see every frame.
extern "C" _Unwind_Exception *ub_prepare_resume(_Unwind_Exception *exception, const Registers *cleanup) {
  if (exception->private_1 == 0 && maySkipUnwinder())
    if (std::optional<Route> route = findRoute(*cleanup, exception->private_2))
      ub_land(exception, &route->landing);
  return exception;
}
