// Passing a call on without assembly, for a CPU that has no dispatcher.
//
// gcc's __builtin_apply_args saves a function's arguments, whatever they are, and __builtin_apply calls another with
// them. It is told how many bytes to copy from the stack, and does not say where it keeps each argument.
#pragma once

#include <unbracket/abi/base.h>

#include <objc/objc.h>

#ifdef __cplusplus
#define UB_INTERNAL extern "C" UB_HIDDEN
#else
#define UB_INTERNAL extern UB_HIDDEN
#endif

// Stands for any result that is returned in memory.
struct ub_in_memory {
  char bytes[256];
};

// Replaces the first two of the saved arguments, not counting the address of a result in memory.
UB_INTERNAL void ub_replace_arguments(void *saved, bool stret, const void *first, const void *second);

// At least as much of the stack as a call takes for its arguments. `types` may be null.
UB_INTERNAL size_t ub_stack_bytes(const char *types);

// Calls `function` with the saved arguments, and returns its result from the function that this is written in.
#define UB_PASS_ON(function, saved, stackBytes)                                                                        \
  __builtin_return(__builtin_apply((void (*)())(function), saved, stackBytes))

enum { UB_PLAIN_TRAMPOLINES = 224, UB_TRAMPOLINES = 256 };

// The first UB_PLAIN_TRAMPOLINES are for results in registers.
struct ub_trampoline {
  ub_function function;
  id block;
  size_t stackBytes;
};
UB_INTERNAL struct ub_trampoline ub_trampolines[UB_TRAMPOLINES];
