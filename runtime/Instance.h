// An object's memory.
#pragma once

#include "RefCount.h"

namespace ub {

id allocateOutsideHeap(Class cls, size_t size, size_t alignment);

// Zeroed and with one reference, or null.
[[gnu::always_inline]] inline id allocateObject(Class cls, size_t size, size_t alignment) {
  attachedThread();
  id object = size <= largestCell - headerSize && alignment <= cellAlignment ? allocateCell(size) : nullptr;
  if (object) [[likely]]
    countWordOf(object).store(firstCountWord(), std::memory_order_relaxed);
  else if (!(object = allocateOutsideHeap(cls, size, alignment)))
    return nullptr;
  object->isa = cls;
  return object;
}

// How many strong or weak pointers the ivar is.
size_t ownedPointersIn(Ivar ivar);

inline id *addressOf(id object, Ivar ivar) {
  return reinterpret_cast<id *>(reinterpret_cast<char *>(object) + ivar->offset);
}

} // namespace ub
