// The main operation queue and performSelectorOnMainThread: run their work in order, among the main queue's blocks.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Reporter : NSObject
@end

@implementation Reporter
- (void)say:(NSString *)words {
  printf("%s, on the main thread: %d\n", words.UTF8String, NSThread.isMainThread);
}
@end

int main(void) {
  Reporter *reporter = [Reporter new];
  NSOperationQueue *main = NSOperationQueue.mainQueue;
  main.maxConcurrentOperationCount = 4;
  printf("%s: current %d, width %ld\n", reporter.className.UTF8String, NSOperationQueue.currentQueue == main,
         (long)main.maxConcurrentOperationCount);
  printf("call stack: %d\n", NSThread.callStackSymbols.count >= 2 && NSThread.callStackReturnAddresses.count >= 2);

  [NSNotificationCenter.defaultCenter addObserverForName:@"Ping"
                                                  object:nil
                                                   queue:main
                                              usingBlock:^(NSNotification *note) {
                                                [reporter say:note.object];
                                              }];
  [NSNotificationCenter.defaultCenter postNotificationName:@"Ping" object:@"posted here"];
  [reporter performSelectorOnMainThread:@selector(say:) withObject:@"later" waitUntilDone:NO];
  [reporter performSelectorOnMainThread:@selector(say:) withObject:@"at once" waitUntilDone:YES];

  NSOperation *background = [NSBlockOperation blockOperationWithBlock:^{
    [main waitUntilAllOperationsAreFinished];
    [reporter performSelectorOnMainThread:@selector(say:) withObject:@"from another thread" waitUntilDone:YES];
    [NSNotificationCenter.defaultCenter postNotificationName:@"Ping" object:@"posted there"];
    [main addOperationWithBlock:^{
      exit(0);
    }];
  }];
  for (NSString *name in [@[ @"first.op", @"skipped", @"second.op" ] pathsMatchingExtensions:@[ @"op" ]])
    [main addOperationWithBlock:^{
      [reporter say:name];
    }];
  [[NSOperationQueue new] addOperation:background];
  dispatch_main();
}
