// Throwing an object, and what happens when nothing catches it.
#include "Throw.h"

#include "Dispatch.h"
#include "Fatal.h"
#include "FrameRule.h"
#include "Thread.h"
#include "asm/Offsets.h"

#include <objc/objc-exception.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <cxxabi.h>
#include <exception>
#include <unwind.h>
#include <utility>

using namespace ub;

using Registers = std::array<uintptr_t, RegisterCount>;
static_assert(sizeof(Registers) == UB_REGISTERS_SIZE);
extern "C" [[noreturn]] UB_HIDDEN void ub_land(_Unwind_Exception *exception, const Registers *registers);

namespace {

constinit std::atomic<objc_exception_preprocessor> preprocessor = +[](id exception) { return exception; };
constinit std::atomic<objc_uncaught_exception_handler> uncaughtHandler = +[](id) {};
constinit std::terminate_handler nextTerminateHandler;

// To match `catch (Base *)`, libstdc++ asks the type that the thrown pointer points to whether it derives from Base.
// This one answers from the object's class, by name.
struct ObjectType : abi::__class_type_info {
  ObjectType() : __class_type_info(typeid(objc_object).name()) {}

  using __class_type_info::__do_upcast;
  bool __do_upcast(const __class_type_info *target, void **object) const override {
    char *name = nullptr;
    std::strtoul(target->name(), &name, 10);
    for (Class cls = object_getClass(static_cast<id>(*object)); cls; cls = cls->parent())
      if (std::strcmp(cls->name, name) == 0)
        return true;
    return false;
  }
};

// A root class of the program's own need not count references, and then a handler may free the object.
struct Thrown {
  id object; // first, as it is all that C++ sees
  id retained;
};

template <class Result> Result ask(id object, const char *name) {
  SEL selector = sel_registerName(name);
  if (!class_respondsToSelector(object_getClass(object), selector))
    return nullptr;
  return UB_CAST(Result (*)(id, SEL), objc_msgSend)(object, selector);
}

// Empty unless the method is there and returns a string.
std::string textOf(id object, const char *name) {
  Method method = class_getInstanceMethod(object_getClass(object), sel_registerName(name));
  if (!method || !method->types || method->types[0] != _C_ID)
    return {};
  const char *text = ask<const char *>(ask<id>(object, name), "UTF8String");
  return text ? text : "";
}

std::string describe(id exception) {
  std::string name = textOf(exception, "name"), reason = textOf(exception, "reason");
  if (!name.empty() && !reason.empty())
    return ": " + name + ": " + reason;
  std::string description = reason.empty() ? textOf(exception, "description") : reason;
  return description.empty() ? description : ": " + description;
}

void terminate() {
  static thread_local bool reporting;
  std::optional<id> exception = currentThrownObject();
  if (!exception)
    return nextTerminateHandler();
  std::string details;
  // The program's code may itself throw, and so come back here.
  if (!std::exchange(reporting, true)) {
    uncaughtHandler.load()(*exception);
    details = describe(*exception);
  }
  fatal("terminating on an uncaught exception of class %s%s", object_getClassName(*exception), details.c_str());
}

const std::type_info *startThrowing() {
  nextTerminateHandler = std::set_terminate(terminate);
  return new abi::__pointer_type_info(typeid(id).name(), 0, new ObjectType);
}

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

std::optional<id> ub::currentThrownObject() {
  std::exception_ptr current = std::current_exception();
  if (!current || *abi::__cxa_current_exception_type() != typeid(id))
    return std::nullopt;
  // An exception_ptr is the address of what was thrown.
  return **reinterpret_cast<id **>(&current);
}

struct PreparedThrow {
  void *thrown;
  const std::type_info *type;
};

extern "C" void ub_destroy_thrown(void *thrown) { ub_release(static_cast<Thrown *>(thrown)->retained); }

// Throws by the short route if there is one. Otherwise it returns the arguments that objc_exception_throw gives
// __cxa_throw, with ub_destroy_thrown.
extern "C" PreparedThrow ub_prepare_throw(id exception, const Registers *thrower) {
  static const std::type_info *const type = startThrowing();
  exception = preprocessor.load()(exception);
  id retained = exception && implements(classOf(exception), Known::Retain) ? exception : nullptr;
  ub_retain(retained);
  void *thrown = new (abi::__cxa_allocate_exception(sizeof(Thrown))) Thrown{exception, retained};
  if (std::optional<Route> route = maySkipUnwinder() ? findRoute(*thrower) : std::nullopt)
    throwAlong(*route, thrown, type, ub_destroy_thrown);
  return {thrown, type};
}

// Goes on from a cleanup by the short route, or returns the exception. A thread's exit has a stop function, which has
// to see every frame.
extern "C" _Unwind_Exception *ub_prepare_resume(_Unwind_Exception *exception, const Registers *cleanup) {
  if (exception->private_1 == 0 && maySkipUnwinder())
    if (std::optional<Route> route = findRoute(*cleanup, exception->private_2))
      ub_land(exception, &route->landing);
  return exception;
}

void objc_terminate() { std::terminate(); }

objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor function) {
  return preprocessor.exchange(function ? function : +[](id exception) { return exception; });
}

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler function) {
  return uncaughtHandler.exchange(function ? function : +[](id) {});
}
