#pragma once

#include <objc/objc.h>

/// object_getClass without the call, for an object that is not nil.
static inline Class UBClassOf(__unsafe_unretained id object) {
  return (__bridge Class)__atomic_load_n((void **)(__bridge void *)object, __ATOMIC_RELAXED);
}
