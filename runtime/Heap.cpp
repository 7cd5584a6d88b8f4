#include "Heap.h"

#include "Lists.h"
#include "Locks.h"

#include <algorithm>
#include <cstring>
#include <sys/mman.h>
#include <sys/resource.h>
#include <utility>

extern "C" {
[[gnu::weak, gnu::visibility("default")]] size_t __sanitizer_get_current_allocated_bytes();
}

namespace ub {
namespace {

// A commit is one huge page on the usual processors. A small program does not pay for those.
constexpr size_t commitSize = 32 * slabSize, firstHugeOffset = 2 * commitSize, emptySlabsKept = 64;

constinit struct {
  char *base;
  size_t size, slabsUsed, warmCount;
  Slab *warm, *cold; // empty slabs that still have their pages, and those that gave them back
  Slab *withRoom[sizeClassCount];
  bool tried;
} heap{};

// Memory checkers see only what goes through malloc.
bool wantsMalloc() {
  const char *preload = std::getenv("LD_PRELOAD");
  return __sanitizer_get_current_allocated_bytes || (preload && std::strstr(preload, "vgpreload")) ||
         std::getenv("UNBRACKET_SYSTEM_MALLOC");
}

void reserve() {
  size_t size = size_t{1} << (sizeof(void *) < 8 ? 28 : 36);
  if (rlimit limit; getrlimit(RLIMIT_AS, &limit) == 0)
    size = std::min<rlim_t>(size, limit.rlim_cur / 8 / commitSize * commitSize);
  size_t tableSize = (size / slabSize * sizeof(Slab) / slabSize + 1) * slabSize;
  void *range =
      mmap(nullptr, tableSize + commitSize + size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (range == MAP_FAILED || mprotect(range, tableSize, PROT_READ | PROT_WRITE) != 0)
    return;
  slabs = static_cast<Slab *>(range);
  heap.base = static_cast<char *>(range) + tableSize;
  heap.base += -reinterpret_cast<uintptr_t>(heap.base) % commitSize;
  heap.size = size;
}

// One fault then stands for hundreds. The advice is withdrawn, or the kernel would fill in slabs that were given back.
bool commit(size_t offset) {
  char *memory = heap.base + offset;
  if (mprotect(memory, commitSize, PROT_READ | PROT_WRITE) != 0)
    return false;
  if (offset >= firstHugeOffset && madvise(memory, commitSize, MADV_HUGEPAGE) == 0) {
    *static_cast<volatile char *>(memory) = 0;
    madvise(memory, commitSize, MADV_NOHUGEPAGE);
  }
  return true;
}

Slab &slabOf(void *address) { return slabs[(static_cast<char *>(address) - heap.base) / slabSize]; }
char *memoryOf(Slab &slab) { return heap.base + (&slab - slabs) * slabSize; }
size_t cellsIn(Slab &slab) { return (slabSize - headerSize) / cellSizeOf(slab.sizeClass); }
uint32_t batchOf(unsigned sizeClass) { return std::clamp<size_t>(8192 / cellSizeOf(sizeClass), 2, 128); }

void push(Slab *&list, Slab &slab) {
  slab.previous = nullptr;
  slab.next = list;
  if (list)
    list->previous = &slab;
  list = &slab;
}

Slab *remove(Slab *&list, Slab &slab) {
  (slab.previous ? slab.previous->next : list) = slab.next;
  if (slab.next)
    slab.next->previous = slab.previous;
  return &slab;
}

Slab *takeEmptySlab() {
  if (heap.warm) {
    --heap.warmCount;
    return remove(heap.warm, *heap.warm);
  }
  if (heap.cold)
    return remove(heap.cold, *heap.cold);
  size_t offset = heap.slabsUsed * slabSize;
  if (offset == heap.size || (offset % commitSize == 0 && !commit(offset)))
    return nullptr;
  return &slabs[heap.slabsUsed++];
}

void retire(Slab &slab) {
  if (heap.warmCount < emptySlabsKept + heap.slabsUsed / 8) {
    ++heap.warmCount;
    return push(heap.warm, slab);
  }
  madvise(memoryOf(slab), slabSize, MADV_DONTNEED);
  push(heap.cold, slab);
}

void giveBack(FreeList &list, size_t count) {
  Guard guard(heapLock);
  for (; count && list.first; --count, ++list.room) {
    void *cell = std::exchange(list.first, nextCell(list.first));
    Slab &slab = slabOf(cell);
    if (slab.used == cellsIn(slab))
      push(heap.withRoom[slab.sizeClass], slab);
    nextCell(cell) = std::exchange(slab.freeCells, cell);
    if (--slab.used == 0)
      retire(*remove(heap.withRoom[slab.sizeClass], slab));
  }
}

} // namespace

void attachToHeap() {
  ub_thread.freeLists = static_cast<FreeList *>(allocateZeroed(sizeClassCount * sizeof(FreeList)));
  for (unsigned sizeClass = 0; sizeClass < sizeClassCount; ++sizeClass)
    ub_thread.freeLists[sizeClass].room = 2 * batchOf(sizeClass);
  Guard guard(heapLock);
  if (!std::exchange(heap.tried, true) && !wantsMalloc())
    reserve();
  ub_thread.heapBase = reinterpret_cast<uintptr_t>(heap.base);
  ub_thread.heapSize = heap.size;
}

void detachFromHeap() {
  for (FreeList &list : std::span(ub_thread.freeLists, sizeClassCount))
    if (list.first)
      giveBack(list, SIZE_MAX);
  std::free(std::exchange(ub_thread.freeLists, nullptr));
  ub_thread.heapSize = 0;
}

bool refill(unsigned sizeClass) {
  if (!ub_thread.heapSize)
    return false;
  Guard guard(heapLock);
  Slab *&withRoom = heap.withRoom[sizeClass];
  if (!withRoom) {
    Slab *empty = takeEmptySlab();
    if (!empty)
      return false;
    *empty = {nullptr, nullptr, nullptr, static_cast<uint16_t>(sizeClass), 0, 0};
    push(withRoom, *empty);
  }
  Slab &slab = *withRoom;
  FreeList &list = ub_thread.freeLists[sizeClass];
  size_t count = std::min<size_t>(batchOf(sizeClass), cellsIn(slab) - slab.used);
  void **tail = &list.first;
  for (size_t taken = 0; taken < count; ++taken) {
    *tail = slab.freeCells ? std::exchange(slab.freeCells, nextCell(slab.freeCells))
                           : memoryOf(slab) + headerSize + slab.carved++ * cellSizeOf(sizeClass);
    tail = &nextCell(*tail);
  }
  *tail = nullptr;
  list.room -= count;
  slab.used += count;
  if (slab.used == cellsIn(slab))
    remove(withRoom, slab);
  return true;
}

void trim(unsigned sizeClass) { giveBack(ub_thread.freeLists[sizeClass], batchOf(sizeClass)); }

bool startsCell(id object) {
  Slab &slab = slabOf(object);
  return (reinterpret_cast<char *>(object) - memoryOf(slab) - 2 * headerSize) % cellSizeOf(slab.sizeClass) == 0;
}

} // namespace ub
