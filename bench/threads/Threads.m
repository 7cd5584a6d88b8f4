// Wall-clock time for each operation, over all threads, so it needs two idle cores. With perfect scaling, two threads
// on their own objects take half the time of one.
#import <objc/NSObject.h>

#include "../Stopwatch.h"

@interface Link : NSObject
@property(nonatomic, strong) Link *next;
@property(nonatomic, weak) Link *previous;
@property(atomic, strong) Link *latest;
@end

@implementation Link
@end

enum { OperationsPerThread = 400000, Rounds = 5, MostThreads = 2 };

static Link *shared, *sharedTarget;

static long useOwnObjects(long operations) {
  long right = 0;
  for (long i = 0; i < operations; i++) {
    @autoreleasepool {
      Link *head = [Link new];
      head.next = [Link new];
      head.next.previous = head;
      right += head.next.previous == head;
    }
  }
  return right;
}

static long countSharedObject(long operations) {
  Link *holder = [Link new];
  long right = 0;
  for (long i = 0; i < operations; i++) {
    holder.next = shared;
    right += holder.next == shared;
    holder.next = nil;
  }
  return right;
}

static long loadSharedWeak(long operations) {
  long right = 0;
  for (long i = 0; i < operations; i++) {
    @autoreleasepool {
      right += shared.previous == sharedTarget;
    }
  }
  return right;
}

static long exchangeNewObjects(long operations) {
  long right = 0;
  for (long i = 0; i < operations; i++) {
    @autoreleasepool {
      shared.latest = [Link new];
      right += shared.latest != nil;
    }
  }
  return right;
}

struct Row {
  const char *name;
  Workload workload;
  int threads;
};

static void *work(void *argument) {
  const struct Row *row = argument;
  timeBatch(row->name, row->workload, OperationsPerThread);
  return NULL;
}

static long long timeThreads(const struct Row *row) {
  pthread_t threads[MostThreads];
  long long before = nanosecondsOn(CLOCK_MONOTONIC);
  for (int i = 0; i < row->threads; i++)
    threads[i] = startThread(work, (void *)row);
  for (int i = 0; i < row->threads; i++)
    pthread_join(threads[i], NULL);
  return nanosecondsOn(CLOCK_MONOTONIC) - before;
}

int main(void) {
  const struct Row rows[] = {
      {"own objects, one thread", useOwnObjects, 1},
      {"own objects, two threads", useOwnObjects, 2},
      {"two threads retain one object", countSharedObject, 2},
      {"two threads load one weak property", loadSharedWeak, 2},
      {"two threads exchange new objects", exchangeNewObjects, 2},
  };
  shared = [Link new];
  shared.previous = sharedTarget = [Link new];
  for (const struct Row *row = rows; row < rows + sizeof rows / sizeof *rows; row++) {
    long long fastest = timeThreads(row);
    for (int round = 1; round < Rounds; round++) {
      long long elapsed = timeThreads(row);
      if (elapsed < fastest)
        fastest = elapsed;
    }
    printf("%s\t%.4f\n", row->name, (double)fastest / OperationsPerThread / row->threads);
  }
  return 0;
}
