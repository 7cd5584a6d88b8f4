// The entry points that are assembly on a CPU with a dispatcher. Lowered code sends without them: they are for calls by
// hand, for forwarding and for blocks that serve as methods.
#include "Arguments.h"

#include <objc/runtime.h>
#include <unbracket/abi.h>
#include <unbracket/forward.h>

#include <stdio.h>
#include <stdlib.h>

UB_HIDDEN ub_function ub_dispatch_forward(struct ub_frame *frame);
UB_HIDDEN ub_function ub_dispatch_to_handler(struct ub_frame *frame);

// A call, once it is known where it goes.
struct Call {
  ub_function function; // null to return zero
  size_t stackBytes;
};

static size_t stackBytesOf(Class cls, SEL selector) {
  return ub_stack_bytes(method_getTypeEncoding(class_getInstanceMethod(cls, selector)));
}

static struct Call sendTo(void *saved, bool stret, void *target, SEL selector, int how) {
  struct ub_found found = ub_look_up(target, selector, how | (stret ? UB_RESULT_IN_MEMORY : 0));
  if (!found.ub_code)
    return (struct Call){0};
  ub_replace_arguments(saved, stret, found.ub_receiver, selector);
  return (struct Call){found.ub_code, stackBytesOf(object_getClass(found.ub_receiver), selector)};
}

static struct Call send(void *saved, bool stret, void *receiver, void *selector) {
  return sendTo(saved, stret, receiver, selector, 0);
}

static struct Call sendSuper(void *saved, bool stret, void *target, void *selector) {
  return sendTo(saved, stret, target, selector, UB_TO_SUPER);
}

static struct Call invoke(void *saved, bool stret, void *receiver, void *method) {
  ub_replace_arguments(saved, stret, receiver, method_getName(method));
  return (struct Call){(ub_function)method_getImplementation(method), ub_stack_bytes(method_getTypeEncoding(method))};
}

static struct Call forwardWith(ub_function decide(struct ub_frame *), void *saved, bool stret, void *receiver,
                               void *selector) {
  struct ub_frame frame = {.stret = stret};
  frame.integers[stret] = receiver;
  frame.integers[stret + 1] = selector;
  ub_function function = decide(&frame);
  if (frame.integers[stret] != receiver || !receiver)
    return send(saved, stret, frame.integers[stret], selector);
  return (struct Call){function, stackBytesOf(object_getClass(receiver), selector)};
}

static struct Call forward(void *saved, bool stret, void *receiver, void *selector) {
  return forwardWith(ub_dispatch_forward, saved, stret, receiver, selector);
}

static struct Call toHandler(void *saved, bool stret, void *receiver, void *selector) {
  return forwardWith(ub_dispatch_to_handler, saved, stret, receiver, selector);
}

// A result with every register zero. On 32-bit ARM __builtin_return leaves out the floating-point ones, so a call sets
// the first.
static _Alignas(64) char zeros[1024];
__attribute__((noipa)) static double zeroAsDouble(void) { return 0; }

#define ENTRY(visibility, name, Result, stret, decide)                                                                 \
  visibility Result entry_##name(void *first, void *second) UB_SYMBOL(#name);                                          \
  Result entry_##name(void *first, void *second) {                                                                     \
    void *saved = __builtin_apply_args();                                                                              \
    struct Call call = decide(saved, stret, first, second);                                                            \
    if (!call.function)                                                                                                \
      zeroAsDouble(), __builtin_return(zeros);                                                                         \
    UB_PASS_ON(call.function, saved, call.stackBytes);                                                                 \
  }
#define ENTRIES(visibility, name, decide)                                                                              \
  ENTRY(visibility, name, void, false, decide)                                                                         \
  ENTRY(visibility, name##_stret, struct ub_in_memory, true, decide)

ENTRIES(UB_EXPORT, objc_msgSend, send)
ENTRY(UB_EXPORT, objc_msgSend_fpret, void, false, send)
ENTRY(UB_EXPORT, objc_msgSend_fp2ret, void, false, send)
ENTRIES(UB_EXPORT, objc_msgSendSuper, sendSuper)
ENTRIES(UB_EXPORT, method_invoke, invoke)
ENTRIES(UB_EXPORT, _objc_msgForward, forward)
ENTRIES(UB_HIDDEN, ub_forward_to_handler, toHandler)

// Here it is only a mark in the caches, and never called.
UB_HIDDEN void ub_forward_cached(void) { abort(); }

static void refuseFrames(void) {
  fputs("objc: calls whose types are known only at run time are not available on this CPU\n", stderr);
  abort();
}

void ub_call_with_frame(struct ub_frame *frame, ub_function function, unsigned long stackSize) { refuseFrames(); }
void ub_frame_block_invoke(void) { refuseFrames(); }
void ub_frame_block_invoke_stret(void) { refuseFrames(); }
void ub_frame_method_invoke(void) { refuseFrames(); }

// Code cannot be made without knowing the CPU, so there is a fixed supply of trampolines.
__attribute__((noinline)) static struct Call toBlock(void *saved, int index, void *receiver) {
  const struct ub_trampoline *trampoline = &ub_trampolines[index];
  ub_replace_arguments(saved, index >= UB_PLAIN_TRAMPOLINES, trampoline->block, receiver);
  return (struct Call){ub_function_of_block(trampoline->block), trampoline->stackBytes};
}

#define TRAMPOLINE(Result, index)                                                                                      \
  static Result trampoline##index(void *receiver, void *selector) {                                                    \
    void *saved = __builtin_apply_args();                                                                              \
    struct Call call = toBlock(saved, index, receiver);                                                                \
    UB_PASS_ON(call.function, saved, call.stackBytes);                                                                 \
  }
#define LISTED(Result, index) {.function = (ub_function)trampoline##index},

// Each level adds an octal digit to the index.
#define EIGHT(f, R, n) f(R, n##0) f(R, n##1) f(R, n##2) f(R, n##3) f(R, n##4) f(R, n##5) f(R, n##6) f(R, n##7)
#define LOW_32(f, R, n) EIGHT(f, R, n##0) EIGHT(f, R, n##1) EIGHT(f, R, n##2) EIGHT(f, R, n##3)
#define HIGH_32(f, R, n) EIGHT(f, R, n##4) EIGHT(f, R, n##5) EIGHT(f, R, n##6) EIGHT(f, R, n##7)
#define PLAIN_64(f, n) LOW_32(f, void, n) HIGH_32(f, void, n)
#define EACH_TRAMPOLINE(f)                                                                                             \
  PLAIN_64(f, 00) PLAIN_64(f, 01) PLAIN_64(f, 02) LOW_32(f, void, 03) HIGH_32(f, struct ub_in_memory, 03)

EACH_TRAMPOLINE(TRAMPOLINE)
struct ub_trampoline ub_trampolines[UB_TRAMPOLINES] = {EACH_TRAMPOLINE(LISTED)};
