// Queues keep to priority, width, barriers and dependencies, and wait for asynchronous operations.
// FLAGS: -fobjc-arc
#import "../values/Show.h"

@interface Later : NSOperation
@property BOOL done;
@end
@implementation Later
- (BOOL)isAsynchronous {
  return YES;
}
- (BOOL)isFinished {
  return self.done;
}
- (void)start {
  [self performSelectorInBackground:@selector(finish) withObject:nil];
}
- (void)finish {
  [NSThread sleepForTimeInterval:0.01];
  puts("asynchronous work");
  [self willChangeValueForKey:@"isFinished"];
  self.done = YES;
  [self didChangeValueForKey:@"isFinished"];
}
@end

static NSOperation *saying(const char *text) {
  return [NSBlockOperation blockOperationWithBlock:^{
    puts(text);
  }];
}

int main(void) {
  @autoreleasepool {
    NSOperationQueue *serial = [NSOperationQueue new], *wide = [NSOperationQueue new];
    serial.maxConcurrentOperationCount = 1;
    serial.suspended = YES;
    NSOperation *urgent = saying("urgent"), *last = saying("last");
    last.completionBlock = ^{
      [serial waitUntilAllOperationsAreFinished];
      puts("a completion block may wait for its queue");
    };
    [serial addOperations:@[ [Later new], saying("normal"), urgent ] waitUntilFinished:NO];
    urgent.queuePriority = NSOperationQueuePriorityHigh;
    attempt("added twice", ^{
      [wide addOperation:urgent];
    });
    SHOW(@"suspended with %lu", serial.operationCount);
    serial.suspended = NO;
    [serial waitUntilAllOperationsAreFinished];

    NSConditionLock *gate = [NSConditionLock new];
    void (^completion)(void) = last.completionBlock;
    last.completionBlock = ^{
      completion();
      [gate lock];
      [gate unlockWithCondition:1];
    };
    [serial addOperation:last];
    [gate lockWhenCondition:1];
    [gate unlock];

    __block int total = 0, atBarrier = 0;
    for (int round = 0; round < 2; round++) {
      for (int index = 0; index < 2000; index++)
        [wide addOperationWithBlock:^{
          __atomic_fetch_add(&total, 1, __ATOMIC_RELAXED);
        }];
      [wide addBarrierBlock:^{
        atBarrier += total;
      }];
    }
    [wide waitUntilAllOperationsAreFinished];
    SHOW(@"barriers saw %d", atBarrier);

    __block int next = 0;
    @autoreleasepool {
      NSOperation *previous = nil;
      for (int index = 0; index < 50000; index++) {
        NSOperation *link = [NSBlockOperation blockOperationWithBlock:^{
          next += next == index;
        }];
        if (previous)
          [link addDependency:previous];
        [index / 1000 % 2 ? wide : serial addOperation:previous = link];
      }
      [previous waitUntilFinished];
    }
    SHOW(@"chain in order: %d", next);

    NSOperation *blocked = saying("cancelled, yet run");
    [blocked addDependency:[NSOperation new]];
    attempt("started early", ^{
      [blocked start];
    });
    [wide addOperation:blocked];
    [wide cancelAllOperations];
    [blocked waitUntilFinished];

    __block __weak id watched;
    NSOperation *litter = [NSBlockOperation blockOperationWithBlock:^{
      __autoreleasing id object = [NSObject new];
      watched = object;
    }];
    NSInvocationOperation *upper = [[NSInvocationOperation alloc] initWithTarget:@"abc"
                                                                        selector:@selector(uppercaseString)
                                                                          object:nil];
    NSInvocationOperation *length = [[NSInvocationOperation alloc] initWithTarget:@"abc"
                                                                         selector:@selector(length)
                                                                           object:nil];
    [wide addOperations:@[ litter, upper, length ] waitUntilFinished:YES];
    SHOW(@"drained: %d, results %@ %@", watched == nil, upper.result, length.result);
  }
  return 0;
}
