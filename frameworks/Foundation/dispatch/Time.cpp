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
dispatch_time_t saturatedSum(int64_t seconds, std::initializer_list<int64_t> nanoseconds) {
  constexpr int64_t second = NSEC_PER_SEC, farAway = int64_t{1} << 40;
  int64_t time = 0, rest = 0;
  seconds = std::clamp(seconds, -farAway, farAway);
  for (int64_t term : nanoseconds) {
    seconds += term / second;
    rest += term % second;
  }
  if (__builtin_mul_overflow(seconds, second, &time) || __builtin_add_overflow(time, rest, &time) || time == INT64_MAX)
    return seconds > 0 ? DISPATCH_TIME_FOREVER : 1;
  return std::max<int64_t>(time, 1);
}

} // namespace
} // namespace dispatch

using namespace dispatch;

uint64_t mach_absolute_time() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

dispatch_time_t dispatch_time(dispatch_time_t base, int64_t nanoseconds) {
  if (isForever(base))
    return DISPATCH_TIME_FOREVER;
  return saturatedSum(0, {int64_t(base == DISPATCH_TIME_NOW ? mach_absolute_time() : base), nanoseconds});
}

dispatch_time_t dispatch_walltime(const timespec *base, int64_t nanoseconds) {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  const timespec &start = base ? *base : now;
  int64_t sinceEpoch = std::chrono::nanoseconds(std::chrono::seconds(now.tv_sec)).count() + now.tv_nsec;
  return saturatedSum(start.tv_sec, {start.tv_nsec, -sinceEpoch, int64_t(mach_absolute_time()), nanoseconds});
}

void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context, dispatch_function_t work) {
  if (when == DISPATCH_TIME_NOW) {
    dispatch_async_f(queue, context, work);
  } else if (!isForever(when)) {
    static auto *timers = new Timers;
    timers->add(when, Queue::of(queue), {work, context});
  }
}
