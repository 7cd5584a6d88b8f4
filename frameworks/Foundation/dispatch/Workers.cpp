#include "dispatch/Workers.h"

#include <thread>

namespace dispatch {

static constexpr int64_t idleLifetime = 5 * NSEC_PER_SEC;

// Never destroyed, as their threads may outlive main.
Workers &Workers::concurrent() {
  static auto *workers = new Workers(64);
  return *workers;
}

Workers &Workers::serial() {
  static auto *workers = new Workers(512);
  return *workers;
}

Workers &Workers::main() {
  static auto *workers = new Workers(0);
  return *workers;
}

void Workers::submit(Work job) {
  std::lock_guard lock(mutex);
  jobs.push_back(job);
  summon();
}

// The caller holds the mutex.
void Workers::summon() {
  if (jobs.empty())
    return;
  if (idle > 0) {
    hasJobs.notify_one();
    return;
  }
  if (isStarting || threads == threadLimit)
    return;
  std::thread([this] {
    std::unique_lock lock(mutex);
    isStarting = false;
    do {
      lock.unlock();
      while (runOne(dispatch_time(DISPATCH_TIME_NOW, idleLifetime))) {
      }
      lock.lock();
    } while (!jobs.empty());
    threads--;
  }).detach();
  isStarting = true;
  threads++;
}

bool Workers::runOne(dispatch_time_t limit) {
  std::unique_lock lock(mutex);
  idle++;
  const bool found = waitUntil(hasJobs, lock, limit, [this] { return !jobs.empty(); });
  idle--;
  if (!found)
    return false;
  const Work job = jobs.front();
  jobs.pop_front();
  summon();
  lock.unlock();
  job.runInPool();
  return true;
}

} // namespace dispatch
