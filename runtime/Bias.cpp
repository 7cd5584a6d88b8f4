// Tags: a thread's right to count its own objects with plain stores, and how another thread takes that right away.
#include "Locks.h"
#include "RefCount.h"

#include "Fatal.h"

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ub {
namespace {

// A tag is a slot's index below that slot's generation. No tag is issued twice.
struct Slot {
  std::atomic<uint32_t> liveTag;
  uint32_t generation = 0;
  ThreadState *thread = nullptr;
};
constexpr uint32_t slotCount = 1024, lastGeneration = sharedTag / slotCount - 1;
constinit Slot slots[slotCount];

bool barrier(int command) { return syscall(SYS_membarrier, command, 0, 0) == 0; }

void vacate(Slot &slot) {
  slot.thread = nullptr;
  slot.liveTag.store(0, std::memory_order_release);
}

} // namespace

void acquireBias() {
  Guard guard(biasLock);
  static const bool canRevoke = hasTags && barrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED);
  if (!canRevoke || ub_thread.exiting)
    return;
  for (Slot &slot : slots)
    if (!slot.thread && slot.generation < lastGeneration) {
      slot.thread = &ub_thread;
      ub_thread.tag = slot.liveTag = ++slot.generation * slotCount + (&slot - slots);
      return;
    }
}

void dropBias() {
  Guard guard(biasLock);
  if (uint32_t tag = ub_thread.tag.exchange(0))
    vacate(slots[tag % slotCount]);
}

void revokeBias(uint32_t tag) {
  Slot &slot = slots[tag % slotCount];
  if (slot.liveTag.load(std::memory_order_acquire) != tag)
    return;
  Guard guard(biasLock);
  if (slot.liveTag != tag)
    return;
  // After the barrier, the owner either sees that its tag is gone or is seen to be counting.
  slot.thread->tag = 0;
  if (!barrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED))
    fatal("membarrier is no longer allowed; set UNBRACKET_SYSTEM_MALLOC=1 to run without it");
  while (slot.thread->counting.load(std::memory_order_acquire))
    sched_yield();
  vacate(slot);
}

void dropOtherThreadsBiases() {
  for (Slot &slot : slots)
    if (slot.thread && slot.thread != &ub_thread)
      vacate(slot);
}

} // namespace ub
