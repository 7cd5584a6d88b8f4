// Pools drain with those inside them, a thread drains however it ends, and timed locks give up.
#import "../values/Show.h"

#include <unistd.h>

@interface Noisy : NSObject
@end
@implementation Noisy
- (void)dealloc {
  puts("freed");
  [super dealloc];
}
@end

static void runThread(void (^body)(void)) {
  NSThread *thread = [[[NSThread alloc] initWithBlock:body] autorelease];
  thread.name = @"worker";
  [thread start];
  while (!thread.finished)
    [NSThread sleepForTimeInterval:0.001];
  attempt("started again", ^{
    [thread start];
  });
}

int main(int argc, char **argv) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  NSAutoreleasePool *outer = [[NSAutoreleasePool alloc] init];
  [NSAutoreleasePool new];
  [[Noisy new] autorelease];
  attempt("retaining a pool", ^{
    [outer retain];
  });
  [outer drain];

  NSLock *lock = [[NSLock new] autorelease];
  [lock lock];
  runThread(^{
    [[Noisy new] autorelease];
    SHOW(@"%@: %d %d", NSThread.currentThread.name, [lock tryLock],
         [lock lockBeforeDate:[NSDate dateWithTimeIntervalSinceNow:0.01]]);
  });
  [lock unlock];
  runThread(^{
    [[Noisy new] autorelease];
    [NSThread exit];
    puts("ran past its exit");
  });

  NSConditionLock *stage = [[[NSConditionLock alloc] initWithCondition:2] autorelease];
  SHOW(@"%d %d", [stage lockWhenCondition:1 beforeDate:NSDate.distantPast], [stage tryLockWhenCondition:2]);
  [stage unlock];

  setenv("GREETING", "a=b", 1);
  NSProcessInfo *process = NSProcessInfo.processInfo;
  SHOW(@"%d %d %@ %d", [process.arguments isEqual:@[ @(argv[0]) ]], process.processIdentifier == getpid(),
       process.environment[@"GREETING"], [process.globallyUniqueString isEqual:process.globallyUniqueString]);
  [pool release];
  return 0;
}
