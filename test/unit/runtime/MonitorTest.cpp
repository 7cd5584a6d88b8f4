#include "Tables.h"

#include <objc/objc-sync.h>

#include <thread>

namespace {

TEST(Monitor, IsRecursiveAndKnowsItsOwner) {
  id object = asId(makeClass());
  objc_sync_enter(object);
  void *held = ub_lock(object);
  std::jthread([&] { EXPECT_EQ(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR); }).join();
  ub_unlock(held);
  EXPECT_EQ(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
  EXPECT_EQ(objc_sync_exit(object), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
}

TEST(Monitor, ExcludesWhileMonitorsAreLentToManyObjects) {
  constexpr int objectCount = 512, rounds = 100, threadCount = 4;
  static struct {
    objc_object object;
    int total;
  } counters[objectCount];
  for (auto &counter : counters)
    counter.total = 0;
  {
    std::jthread threads[threadCount];
    for (auto &thread : threads)
      thread = std::jthread([] {
        for (int step = 0; step < rounds * objectCount; ++step) {
          auto &counter = counters[step % objectCount];
          void *held = ub_lock(&counter.object);
          int seen = counter.total;
          if (step % 5003 == 0)
            std::this_thread::sleep_for(std::chrono::microseconds(100));
          counter.total = seen + 1;
          ub_unlock(held);
        }
      });
  }
  for (auto &counter : counters)
    ASSERT_EQ(counter.total, rounds * threadCount);
}

} // namespace
