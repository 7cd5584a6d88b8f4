// An object's memory.
#pragma once

#include "RefCount.h"

namespace ub {

inline bool fitsCell(size_t size, size_t alignment) {
  return size <= largestCell - headerSize && alignment <= cellAlignment;
}

// Zeroed and with one reference. Null if that would take a call.
[[gnu::always_inline]] inline id allocateQuickly(Class cls, size_t size, size_t alignment) {
  uint32_t tag = ub_thread.tag.load(std::memory_order_relaxed); // a thread that has a tag has free lists
  if (!tag || !fitsCell(size, alignment)) [[unlikely]]
    return nullptr;
  FreeList &list = ub_thread.freeLists[sizeClassOf(size + headerSize)];
  if (!list.first) [[unlikely]]
    return nullptr;
  id object = takeCell(list, size);
  countWordOf(object).store(oneReference | tag, std::memory_order_relaxed);
  object->isa = cls;
  return object;
}

id allocateSlowly(Class cls, size_t size, size_t alignment);

// Null if there is no memory.
[[gnu::always_inline]] inline id allocateObject(Class cls, size_t size, size_t alignment) {
  id object = allocateQuickly(cls, size, alignment);
  return object ? object : allocateSlowly(cls, size, alignment);
}

inline void destroyIvars(id object) {
  for (Class cls = classOf(object); cls && cls->has(HasIvarDestructors); cls = cls->parent())
    if (cls->destroyIvars)
      cls->destroyIvars(object);
}

// Ends the object's associations and weak references.
void detach(id object);
void disposeOutsideHeap(id object);

[[gnu::always_inline]] inline void dispose(id object) {
  if (!isPlain(object) && !hasCountWord(object)) [[unlikely]]
    return disposeOutsideHeap(object);
  destroyIvars(object);
  if (countWordOf(object).load(std::memory_order_acquire) & (hasAssociations | weaklyReferenced)) [[unlikely]]
    detach(object);
  freeCell(object);
}

// How many strong or weak pointers the ivar is.
size_t ownedPointersIn(Ivar ivar);

inline unsigned ownershipOf(id, Ivar ivar) { return ivar->ownership; }
inline id *addressOf(id object, Ivar ivar) {
  return reinterpret_cast<id *>(reinterpret_cast<char *>(object) + ivar->offset);
}

} // namespace ub
