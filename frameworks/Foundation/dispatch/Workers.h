// Threads that run jobs in the order they came. A job may block, so a waiting job gets a new thread, up to a limit.
#pragma once

#include "dispatch/Object.h"

#include <deque>

namespace dispatch {

class Workers {
public:
  // Serial queues have threads of their own, so that blocked concurrent work cannot starve what it waits for.
  static Workers &concurrent();
  static Workers &serial();
  // Has no threads: the main thread calls runOne.
  static Workers &main();

  void submit(Work job);
  bool runOne(dispatch_time_t limit);

private:
  explicit Workers(unsigned limit) : threadLimit(limit) {}
  void summon();

  const unsigned threadLimit;
  std::mutex mutex;
  std::condition_variable hasJobs;
  std::deque<Work> jobs;
  unsigned threads = 0;
  unsigned idle = 0;
  // One thread starts at a time, and starts the next if jobs remain. A burst of short jobs so starts only a few.
  bool isStarting = false;
};

} // namespace dispatch
