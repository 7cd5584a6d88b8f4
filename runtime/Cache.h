// A class's table from selector to function. Readers take no lock, writers hold runtimeLock, and docs/runtime.md says
// why that is safe.
#pragma once

#include "Class.h"

namespace ub {

struct Bucket {
  std::atomic<uintptr_t> selector; // zero if empty; the selector plus one while its entry is invalid
  std::atomic<ub_function> function;
};

// A power of two of buckets follows, and at least one of them is empty.
struct Cache {
  uint32_t mask; // selects the byte offset of a bucket from the bits of a selector
  uint32_t used;
  Cache *outgrown;

  Bucket &at(uintptr_t offset) { return *reinterpret_cast<Bucket *>(reinterpret_cast<char *>(this + 1) + offset); }
};

Cache *emptyCache();
ub_function cachedFunction(Class cls, SEL selector);
void fillCache(Class cls, SEL selector, ub_function function);
void invalidateCached(Class cls, SEL selector);
void invalidateCache(Class cls);
void freeCaches(Class cls);

} // namespace ub
