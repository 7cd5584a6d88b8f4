// Points in time, and work that waits for one.
#include "dispatch/Queue.h"

#include <mach/mach_time.h>

#include <algorithm>
#include <thread>

namespace dispatch {
namespace {

class Timers {
public:
  Timers() {
    std::thread([this] { run(); }).detach();
  }

  void add(dispatch_time_t when, Queue &queue, Work work) {
    std::lock_guard lock(mutex);
    auto added = pending.emplace(when, Timer{Ref(&queue), work});
    if (added == pending.begin())
      changed.notify_one();
  }

private:
  struct Timer {
    Ref<Queue> queue;
    Work work;
  };

  dispatch_time_t earliest() const { return pending.empty() ? DISPATCH_TIME_FOREVER : pending.begin()->first; }

  [[noreturn]] void run() {
    std::unique_lock lock(mutex);
    for (;;) {
      const dispatch_time_t due = earliest();
      if (waitUntil(changed, lock, due, [&] { return earliest() != due; }))
        continue;
      const Timer &timer = pending.begin()->second;
      timer.queue->async(timer.work);
      pending.erase(pending.begin());
    }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::multimap<dispatch_time_t, Timer> pending;
};

// The least result is 1, as 0 means now.
dispatch_time_t saturated(__int128 time) {
  return time >= INT64_MAX ? DISPATCH_TIME_FOREVER : dispatch_time_t(std::max<__int128>(time, 1));
}

__int128 nanosecondsIn(const timespec &time) { return __int128(time.tv_sec) * NSEC_PER_SEC + time.tv_nsec; }

} // namespace
} // namespace dispatch

using namespace dispatch;

uint64_t mach_absolute_time() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

dispatch_time_t dispatch_time(dispatch_time_t base, int64_t nanoseconds) {
  if (isForever(base))
    return DISPATCH_TIME_FOREVER;
  return saturated(__int128(base == DISPATCH_TIME_NOW ? mach_absolute_time() : base) + nanoseconds);
}

dispatch_time_t dispatch_walltime(const timespec *base, int64_t nanoseconds) {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return saturated(mach_absolute_time() + nanosecondsIn(base ? *base : now) - nanosecondsIn(now) + nanoseconds);
}

void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context, dispatch_function_t work) {
  if (when == DISPATCH_TIME_NOW) {
    dispatch_async_f(queue, context, work);
  } else if (!isForever(when)) {
    static auto *timers = new Timers;
    timers->add(when, Queue::of(queue), {work, context});
  }
}
