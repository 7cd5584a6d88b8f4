// @synchronized. A monitor is lent to an object's address, and may be lent to another whenever it is idle.
//
// Monitors are never freed, so finding and trying one takes no other lock. A thread that has to wait first counts
// itself in `waiters`, which keeps the monitor with its object.
#include "AddressMap.h"
#include "Thread.h"
#include "ThreadSanitizer.h"

#include <objc/objc-sync.h>
#include <unbracket/abi.h>

using namespace ub;

namespace {

struct alignas(64) Monitor {
  enum State : int { Free, Held, Contended };

  std::atomic<State> state = Held;
  std::atomic<Hidden> object; // changes only while both the monitor and its stripe's lock are held
  std::atomic<const ThreadState *> owner;
  size_t depth = 0;
  std::atomic<unsigned> waiters;
  Monitor *next = nullptr;

  bool isFor(id candidate) const { return object.load(std::memory_order_relaxed) == hide(candidate); }
  bool isMine() const { return owner.load(std::memory_order_relaxed) == &ub_thread; }

  bool tryLock() {
    State expected = Free;
    return state.compare_exchange_strong(expected, Held, std::memory_order_acquire);
  }
  void lock() {
    while (state.exchange(Contended, std::memory_order_acquire) != Free)
      state.wait(Contended, std::memory_order_relaxed);
  }
  void unlock() {
    if (state.exchange(Free, std::memory_order_release) == Contended) [[unlikely]]
      state.notify_one();
  }
};

constinit std::atomic<Monitor *> monitors[stripeCount];

Monitor *firstMonitor(id object) { return monitors[stripeOf(object)].load(std::memory_order_acquire); }

Monitor *findMonitor(id object) {
  Monitor *monitor = firstMonitor(object);
  while (monitor && !monitor->isFor(object))
    monitor = monitor->next;
  return monitor;
}

// Returns it locked. Under the stripe's lock.
Monitor *takeIdleMonitor(id object) {
  for (Monitor *monitor = firstMonitor(object); monitor; monitor = monitor->next)
    if (monitor->waiters == 0 && monitor->state.load(std::memory_order_relaxed) == Monitor::Free && monitor->tryLock())
      return monitor;
  auto *monitor = new Monitor;
  monitor->next = firstMonitor(object);
  monitors[stripeOf(object)].store(monitor, std::memory_order_release);
  return monitor;
}

[[gnu::noinline]] Monitor *lockSlowly(id object) {
  std::unique_lock stripe(monitorLocks[stripeOf(object)]);
  Monitor *monitor = findMonitor(object);
  if (!monitor) {
    monitor = takeIdleMonitor(object);
    monitor->object.store(hide(object), std::memory_order_relaxed);
    return monitor;
  }
  ++monitor->waiters;
  stripe.unlock();
  monitor->lock();
  --monitor->waiters;
  return monitor;
}

bool tryLockFor(Monitor &monitor, id object) {
  if (!monitor.tryLock())
    return false;
  if (monitor.isFor(object)) [[likely]]
    return true;
  monitor.unlock();
  return false;
}

} // namespace

void *ub_lock(id object) {
  if (!object)
    return nullptr;
  Monitor *monitor = findMonitor(object);
  if (!monitor || !monitor->isMine()) {
    if (!monitor || !tryLockFor(*monitor, object)) [[unlikely]]
      monitor = lockSlowly(object);
    monitor->owner.store(&ub_thread, std::memory_order_relaxed);
    noteAcquire(monitor);
  }
  ++monitor->depth;
  return monitor;
}

void ub_unlock(void *held) {
  auto *monitor = static_cast<Monitor *>(held);
  if (!monitor || !monitor->isMine() || --monitor->depth)
    return;
  noteRelease(monitor);
  monitor->owner.store(nullptr, std::memory_order_relaxed);
  monitor->unlock();
}

int objc_sync_enter(id object) {
  ub_lock(object);
  return OBJC_SYNC_SUCCESS;
}

int objc_sync_exit(id object) {
  if (!object)
    return OBJC_SYNC_SUCCESS;
  Monitor *monitor = findMonitor(object);
  if (!monitor || !monitor->isMine())
    return OBJC_SYNC_NOT_OWNING_THREAD_ERROR;
  ub_unlock(monitor);
  return OBJC_SYNC_SUCCESS;
}
