// The storage of mutable arrays and ordered sets.
#include "collections/Storage.h"

#include <algorithm>
#include <cstdlib>

constexpr size_t smallestCapacity = 8;
// A smaller allocation is not worth giving back.
constexpr size_t shrinkableCapacity = 1024;

// Growth at the back puts all the spare room there, and growth at the front splits it. So of any two moves in a row,
// one is followed by a number of cheap edits that is proportional to the count.
static void moveToNewMemory(UBVector &vector, size_t index, size_t removed, size_t inserted, bool atFront) {
  size_t count = vector.count - removed + inserted;
  size_t capacity = std::max(smallestCapacity, vector.count ? 2 * count : count);
  if (vector.items == vector.start && index == vector.count) {
    vector.items = vector.start = static_cast<id *>(UBResize(vector.start, capacity, sizeof(id)));
  } else {
    auto *start = static_cast<id *>(UBResize(nullptr, capacity, sizeof(id)));
    id *items = start + (atFront ? (capacity - count) / 2 : 0);
    std::copy_n(vector.items, index, items);
    std::copy(vector.items + index + removed, vector.items + vector.count, items + index + inserted);
    std::free(vector.start);
    vector.start = start;
    vector.items = items;
  }
  vector.end = vector.start + capacity;
}

id *UBVectorSplice(UBVector *vector, size_t index, size_t removed, size_t inserted) {
  size_t after = vector->count - index - removed, count = index + inserted + after;
  size_t capacity = vector->end - vector->start;
  ptrdiff_t growth = inserted - removed;
  bool atFront = index < after;
  id *items = vector->items;
  ptrdiff_t room = atFront ? items - vector->start : vector->end - (items + vector->count);

  if (growth > room || (growth < 0 && capacity > shrinkableCapacity && count < capacity / 8)) {
    moveToNewMemory(*vector, index, removed, inserted, atFront);
  } else if (growth != 0) {
    id *first = atFront ? items : items + index + removed, *last = first + (atFront ? index : after);
    ptrdiff_t shift = atFront ? -growth : growth;
    if (shift < 0)
      std::copy(first, last, first + shift);
    else
      std::copy_backward(first, last, last + shift);
    if (atFront)
      vector->items += shift;
  }
  vector->count = count;
  vector->mutations++;
  return vector->items + index;
}
