#include "RefCount.h"

#include "Dispatch.h"
#include "Fatal.h"
#include "Locks.h"
#include "RootObject.h"

#include <climits>
#include <dlfcn.h>

namespace ub {

// Only objects whose word differs from a new object's have an entry. Keys are inverted, or a leak checker would take
// them for references.
using SideTable = std::unordered_map<uintptr_t, CountWord>;
static constinit SideTable *sideTables[stripeCount];
static uintptr_t sideKey(id object) { return ~reinterpret_cast<uintptr_t>(object); }

namespace {
struct ImageRange {
  const void *start, *end;
  const ImageRange *next;
};
constinit std::atomic<const ImageRange *> imageRanges;
} // namespace

void rememberImage(const void *address) {
  dl_find_object image;
  if (_dl_find_object(const_cast<void *>(address), &image) != 0)
    return;
  auto *range = new ImageRange{image.dlfo_map_start, image.dlfo_map_end, imageRanges};
  while (!imageRanges.compare_exchange_weak(range->next, range))
    ;
}

bool inRememberedImage(const void *address) {
  for (const ImageRange *range = imageRanges; range; range = range->next)
    if (address >= range->start && address < range->end)
      return true;
  return false;
}

// A string literal, say. It never dies, so it is not counted.
static bool isStatic(id object) {
  if (classOf(object)->has(HasConstructedInstances))
    return false;
  if (inRememberedImage(object))
    return true;
  dl_find_object image;
  return _dl_find_object(object, &image) == 0;
}
constexpr CountWord staticCount = ~(~CountWord{0} >> 1);

[[gnu::noinline]] static CountWord changeSideCount(id object, auto change) {
  std::lock_guard guard(sideTableLocks[stripeOf(object)]);
  SideTable *&table = sideTables[stripeOf(object)];
  if (!table)
    table = new SideTable;
  auto entry = table->try_emplace(sideKey(object), oneReference).first;
  CountWord old = entry->second;
  entry->second = change(old);
  if (entry->second == oneReference)
    table->erase(entry);
  return old;
}

[[gnu::noinline]] static CountWord changeSharedCount(id object, auto change) {
  auto word = countWordOf(object);
  CountWord old = word.load(std::memory_order_acquire);
  if ((old & tagMask) != sharedTag)
    revokeBias(old & tagMask);
  while (!word.compare_exchange_weak(old, change(old) | sharedTag, std::memory_order_acq_rel))
    ;
  return old;
}

// Replaces the word with change(word), wherever it is kept, and returns the old one.
[[gnu::always_inline]] static inline CountWord changeCount(id object, auto change) {
  if (!hasCountWord(object)) [[unlikely]]
    return isStatic(object) ? staticCount : changeSideCount(object, change);
  CountWord old = 0;
  bool owned = changeIfOwned(object, [&](CountWord &word) {
    word = change(old = word);
    return true;
  });
  return owned ? old : changeSharedCount(object, change);
}

CountWord readCount(id object) {
  return hasCountWord(object) ? countWordOf(object).load(std::memory_order_acquire)
                              : changeCount(object, [](CountWord word) { return word; });
}

CountWord setCountFlag(id object, CountWord flag) {
  CountWord old = readCount(object);
  return old & flag ? old : changeCount(object, [=](CountWord word) { return word | flag; });
}

static CountWord incremented(CountWord word) {
  if (word + oneReference < word)
    fatal("an object's reference count overflowed");
  return word + oneReference;
}

void forgetSideCount(id object) {
  changeSideCount(object, [](CountWord) { return oneReference; });
}

} // namespace ub

using namespace ub;

id ub_root_retain(id object) {
  changeCount(object, [](CountWord word) { return incremented(word); });
  return object;
}

BOOL ub_root_try_retain(id object) {
  auto change = [](CountWord word) { return word & deallocating ? word : incremented(word); };
  return !(changeCount(object, change) & deallocating);
}

[[gnu::always_inline]] static inline void release(id object) {
  if (isLastReference(changeCount(object, [](CountWord word) { return released(word); })))
    ub_deallocate(object);
}

void ub_root_release(id object) { release(object); }

unsigned long ub_root_retain_count(id object) {
  CountWord word = readCount(object);
  return word == staticCount ? ULONG_MAX : word / oneReference;
}
BOOL ub_root_is_deallocating(id object) { return (readCount(object) & deallocating) != 0; }

id ub_retain_slowly(id object) {
  return classOf(object)->has(RootCounting) ? ub_root_retain(object) : send(object, Known::Retain);
}

void ub_release_slowly(id object) {
  classOf(object)->has(RootCounting) ? release(object) : send<void>(object, Known::Release);
}

id ub_autorelease_slowly(id object) {
  return classOf(object)->has(RootCounting) ? ub_root_autorelease(object) : send(object, Known::Autorelease);
}
