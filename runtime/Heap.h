// The object heap: one reserved range of addresses, cut into slabs of equal cells.
//
//   | count word | isa | ivars ... |      a cell; the object is 16-byte aligned
//
// So an address says whether an object has a count word, and nothing is ever read in front of one that has not.
#pragma once

#include "Thread.h"

#include <bit>

namespace ub {

constexpr size_t headerSize = 8, largestCell = 8192, cellAlignment = 16, slabSize = 64 << 10;

// Steps of 16 bytes up to 256, then four steps to each doubling.
constexpr unsigned sizeClassOf(size_t cellBytes) {
  size_t last = cellBytes - 1;
  if (last < 256)
    return last / 16;
  unsigned shift = std::bit_width(last) - 3;
  return 16 + (shift - 6) * 4 + ((last >> shift) & 3);
}
constexpr size_t cellSizeOf(unsigned sizeClass) {
  return sizeClass < 16 ? (sizeClass + 1) * 16 : size_t{5 + sizeClass % 4} << (sizeClass / 4 + 2);
}
static_assert(sizeClassOf(largestCell) == sizeClassCount - 1 && cellSizeOf(sizeClassCount - 1) == largestCell);

inline bool inHeap(const void *address) {
  return reinterpret_cast<uintptr_t>(address) - ub_thread.heapBase < ub_thread.heapSize;
}

void attachToHeap();
void detachFromHeap();

// False if the heap is full or switched off.
bool refill(unsigned sizeClass);
// Gives back part of a free list that has no room left.
void trim(unsigned sizeClass);
bool startsCell(id object);

// Kept apart from the slabs: at their starts, all would compete for one set of the processor's cache.
struct Slab {
  Slab *next, *previous;
  void *freeCells;
  uint16_t sizeClass, used, carved;
};
inline constinit Slab *slabs;

inline void *&nextCell(void *cell) { return *static_cast<void **>(cell); }

inline void freeCell(id object) {
  unsigned sizeClass = slabs[(reinterpret_cast<uintptr_t>(object) - ub_thread.heapBase) / slabSize].sizeClass;
  FreeList &list = ub_thread.freeLists[sizeClass];
  void *cell = reinterpret_cast<char *>(object) - headerSize;
  object->isa = nullptr; // a message to a freed object should crash at once
  nextCell(cell) = list.first;
  list.first = cell;
  if (--list.room == 0) [[unlikely]]
    trim(sizeClass);
}

// A zeroed object without a count word yet, from a list that is not empty.
inline id takeCell(FreeList &list, size_t size) {
  char *cell = static_cast<char *>(list.first);
  list.first = nextCell(cell);
  ++list.room;
  if constexpr (headerSize + sizeof(Class) < 16)
    __builtin_memset(cell + headerSize, 0, 16 - headerSize);
  for (size_t offset = 16; offset < size + headerSize; offset += 16) {
    __builtin_memset(cell + offset, 0, 16);
    asm(""); // or the loop becomes a call, which costs more than most objects' few stores
  }
  return reinterpret_cast<id>(cell + headerSize);
}

} // namespace ub
