// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>
#include <stdatomic.h>

static const char key;
static dispatch_semaphore_t destroyed;
static void noteDestruction(void *value) { dispatch_semaphore_signal(destroyed); }
static dispatch_time_t milliseconds(int count) { return dispatch_time(DISPATCH_TIME_NOW, count * NSEC_PER_MSEC); }

static void serialQueuesKeepOrder(void) {
  dispatch_queue_t queue = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
  __block int next = 0, misplaced = 0;
  for (int index = 0; index < 10000; index++) {
    dispatch_block_t step = ^{
      misplaced += next++ != index;
    };
    if (index % 100 == 99)
      dispatch_sync(queue, step);
    else
      dispatch_async(queue, step);
  }
  printf("%s: %d run, %d misplaced\n", dispatch_queue_get_label(queue), next, misplaced);

  @try {
    dispatch_sync(queue, ^{
      @throw @"thrown";
    });
  } @catch (NSString *thrown) {
    dispatch_sync(queue, ^{
      printf("free after %s\n", thrown.UTF8String);
    });
  }

  dispatch_suspend(queue);
  dispatch_group_t group = dispatch_group_create();
  dispatch_group_async(group, queue, ^{
                       });
  printf("suspended: timed out %d\n", dispatch_group_wait(group, milliseconds(20)) != 0);
  dispatch_resume(queue);
  printf("resumed: timed out %d\n", dispatch_group_wait(group, DISPATCH_TIME_FOREVER) != 0);
}

static void barriersRunAlone(void) {
  dispatch_queue_t queue = dispatch_queue_create(NULL, DISPATCH_QUEUE_CONCURRENT);
  static atomic_int reads;
  __block int wrong = 0;
  for (int round = 1; round <= 200; round++) {
    for (int reader = 0; reader < 5; reader++)
      dispatch_async(queue, ^{
        reads++;
      });
    dispatch_barrier_async(queue, ^{
      wrong += reads != round * 5;
    });
  }
  dispatch_barrier_sync(queue, ^{
    printf("barriers: %d reads, %d wrong\n", reads, wrong);
  });
}

static void blockedWorkStarvesNoSerialQueue(void) {
  dispatch_queue_t serial = dispatch_queue_create(NULL, NULL);
  dispatch_semaphore_t gate = dispatch_semaphore_create(0);
  dispatch_group_t group = dispatch_group_create();
  for (int index = 0; index < 100; index++)
    dispatch_group_async(group, dispatch_get_global_queue(0, 0), ^{
      dispatch_semaphore_wait(gate, DISPATCH_TIME_FOREVER);
    });
  dispatch_after(milliseconds(20), serial, ^{
    for (int index = 0; index < 100; index++)
      dispatch_semaphore_signal(gate);
  });
  dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
  printf("gate is empty: %d\n", dispatch_semaphore_wait(gate, milliseconds(1)) != 0);
}

static void targetsSerialiseAndLendTheirData(void) {
  destroyed = dispatch_semaphore_create(0);
  @autoreleasepool {
    dispatch_queue_t target = dispatch_queue_create("target", NULL);
    dispatch_queue_t queue = dispatch_queue_create_with_target("wide", DISPATCH_QUEUE_CONCURRENT, target);
    dispatch_queue_set_specific(target, &key, "value", noteDestruction);
    __block int sum = 0;
    for (int index = 0; index < 1000; index++)
      dispatch_async(index % 2 ? queue : target, ^{
        dispatch_assert_queue(target);
        sum++;
      });
    dispatch_barrier_sync(queue, ^{
      printf("%s: %d, %s\n", dispatch_queue_get_label(NULL), sum, (char *)dispatch_get_specific(&key));
    });
    printf("outside: %d %d\n", !dispatch_get_specific(&key), !dispatch_queue_get_specific(queue, &key));
  }
  printf("data destroyed: %d\n", dispatch_semaphore_wait(destroyed, milliseconds(20000)) == 0);
}

static void applyAndOnce(void) {
  static atomic_long sum;
  static dispatch_once_t once;
  __block int calls = 0;
  dispatch_apply(100, DISPATCH_APPLY_AUTO, ^(size_t row) {
    dispatch_once(&once, ^{
      usleep(5000);
      calls++;
    });
    dispatch_apply(100, dispatch_get_global_queue(QOS_CLASS_UTILITY, 0), ^(size_t column) {
      sum += calls * (row * 100 + column);
    });
  });
  printf("apply: %ld, once: %d\n", sum, calls);
}

int main(void) {
  serialQueuesKeepOrder();
  barriersRunAlone();
  blockedWorkStarvesNoSerialQueue();
  targetsSerialiseAndLendTheirData();
  applyAndOnce();

  dispatch_queue_t mainQueue = dispatch_get_main_queue();
  dispatch_group_t group = dispatch_group_create();
  dispatch_group_async(group, dispatch_get_global_queue(0, 0), ^{
    dispatch_sync(mainQueue, ^{
      printf("on the main thread: %d\n", NSThread.isMainThread);
    });
  });
  dispatch_group_notify(group, mainQueue, ^{
    dispatch_time_t start = milliseconds(0);
    dispatch_after(dispatch_time(start, 10 * NSEC_PER_MSEC), mainQueue, ^{
      puts("sooner");
    });
    dispatch_after(dispatch_time(start, 30 * NSEC_PER_MSEC), mainQueue, ^{
      printf("later, and not early: %d\n", milliseconds(-30) >= start);
      exit(0);
    });
  });
  dispatch_main();
}
