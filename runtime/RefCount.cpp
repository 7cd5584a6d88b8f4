#include "RefCount.h"

#include "Dispatch.h"
#include "Fatal.h"
#include "Locks.h"
#include "RootObject.h"

namespace ub {

// Only objects whose word differs from a new object's have an entry. Keys are inverted, or a leak checker would take
// them for references.
using SideTable = std::unordered_map<uintptr_t, CountWord>;
static constinit SideTable *sideTables[stripeCount];
static uintptr_t sideKey(id object) { return ~reinterpret_cast<uintptr_t>(object); }

[[gnu::noinline]] static CountWord changeSideCount(id object, auto change) {
  Guard guard(sideTableLocks[stripeOf(object)]);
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
static CountWord changeCount(id object, auto change) {
  if (!hasCountWord(object)) [[unlikely]]
    return changeSideCount(object, change);
  CountWord old = 0;
  bool owned = changeIfOwned(object, [&](CountWord &word) {
    word = change(old = word);
    return true;
  });
  return owned ? old : changeSharedCount(object, change);
}

static CountWord readCount(id object) {
  return hasCountWord(object) ? countWordOf(object).load(std::memory_order_acquire)
                              : changeSideCount(object, [](CountWord word) { return word; });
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

// The last release leaves the count at one and sets the flag, so that -dealloc may retain and release self.
void ub_root_release(id object) {
  CountWord old = changeCount(
      object, [](CountWord word) { return word < 2 * oneReference ? word | deallocating : word - oneReference; });
  if (old >= 2 * oneReference || (old & deallocating))
    return;
  if (classOf(object)->has(RootDealloc))
    object_dispose(object);
  else
    send<void>(object, Known::Dealloc);
}

unsigned long ub_root_retain_count(id object) { return readCount(object) / oneReference; }
BOOL ub_root_is_deallocating(id object) { return (readCount(object) & deallocating) != 0; }

id ub_retain_slowly(id object) {
  return classOf(object)->has(RootCounting) ? ub_root_retain(object) : send(object, Known::Retain);
}

void ub_release_slowly(id object) {
  classOf(object)->has(RootCounting) ? ub_root_release(object) : send<void>(object, Known::Release);
}

id ub_autorelease_slowly(id object) {
  return classOf(object)->has(RootCounting) ? ub_root_autorelease(object) : send(object, Known::Autorelease);
}
