#include "Locks.h"

#include "Initialize.h"
#include "Thread.h"

#include <pthread.h>

namespace ub {

static void eachLock(auto visit) {
  for (auto *stripes : {&propertyLocks, &associationLocks, &weakLocks, &monitorLocks})
    for (auto &lock : *stripes)
      visit(lock);
  visit(trampolineLock);
  visit(runtimeLock);
  visit(selectorLock);
  for (auto &lock : sideTableLocks)
    visit(lock);
  visit(biasLock);
  visit(heapLock);
}

static void lockAll() {
  eachLock([](auto &lock) { lock.lock(); });
}

static void unlockAll() {
  eachLock([](auto &lock) { lock.unlock(); });
}

void installForkHandlers() {
  pthread_atfork(lockAll, unlockAll, [] {
    abandonOtherThreadsInitializers();
    dropOtherThreadsBiases();
    unlockAll();
  });
}

} // namespace ub
