// Each method of Base that keeps a block keeps a copy, and lets it go again.
// RUN: %gnustep_cc -fobjc-arc %s -o %t && %t
// RUN: %gnustep_cc -O2 -fobjc-arc %s -o %t && %t
#import "parts/check.h"

static int total;

// `make` gets a token, whose number its block has to add to the total when `use` runs.
static void checkKept(int line, id (*make)(Token *), void (^use)(id)) {
  total = 0;
  @autoreleasepool {
    Token *token = [Token new];
    token.number = line;
    id keeper = make(token);
    token = nil;
    overwriteStack();
    CHECK(liveTokens == 1);
    use(keeper);
  }
  CHECK(total == line);
  // A queue's thread may still be letting go.
  for (int wait = 0; wait < 500 && __atomic_load_n(&liveTokens, __ATOMIC_RELAXED); ++wait)
    [NSThread sleepForTimeInterval:0.01];
  CHECK(liveTokens == 0);
}
#define CHECK_KEPT(...) checkKept(__LINE__, __VA_ARGS__)

static id operation(Token *token) {
  return [NSBlockOperation blockOperationWithBlock:^{ total += token.number; }];
}
static id completion(Token *token) {
  NSOperation *operation = [NSOperation new];
  operation.completionBlock = ^{ total += token.number; };
  return operation;
}
static id timer(Token *token) {
  return [NSTimer scheduledTimerWithTimeInterval:0 repeats:YES block:^(NSTimer *running) {
    @autoreleasepool {
      [running invalidate];
    }
    total += token.number;
  }];
}
static id predicate(Token *token) {
  return [NSPredicate predicateWithBlock:^BOOL(id object, NSDictionary *bindings) { return total += token.number; }];
}
static id sortDescriptor(Token *token) {
  return [NSSortDescriptor sortDescriptorWithKey:@"self" ascending:YES comparator:^NSComparisonResult(id a, id b) {
    total += token.number;
    return NSOrderedSame;
  }];
}
static id progress(Token *token) {
  NSProgress *progress = [[NSProgress alloc] initWithParent:nil userInfo:nil];
  [progress setCancellationHandler:^{ total += token.number; }];
  return progress;
}
static id collections(Token *token) {
  return @{@"blocks" : @[ ^{ total += token.number; } ]};
}

@interface Recorder : NSProxy
@property NSInvocation *recorded;
@end
@implementation Recorder
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [NSMethodSignature signatureWithObjCTypes:"v@:@?"];
}
- (void)forwardInvocation:(NSInvocation *)call {
  [call retainArguments];
  _recorded = call;
}
@end

static id invocation(Token *token) {
  Recorder *recorder = [Recorder alloc];
  [(NSArray *)recorder enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) { total += token.number; }];
  NSInvocation *call = recorder.recorded;
  call.target = @[ @1 ];
  return call;
}

static id observe(Token *token, NSOperationQueue *queue) {
  return [NSNotificationCenter.defaultCenter addObserverForName:@"ping" object:nil queue:queue
                                                     usingBlock:^(NSNotification *note) { total += token.number; }];
}

int main(void) {
  CHECK_KEPT(operation, ^(NSOperation *kept) { [kept start]; });
  CHECK_KEPT(operation, ^(NSOperation *kept) {
    [[NSOperationQueue new] addOperations:@[ kept ] waitUntilFinished:YES];
  });
  CHECK_KEPT(completion, ^(NSOperation *kept) { [kept start]; });
  CHECK_KEPT(timer, ^(NSTimer *kept) {
    while (kept.isValid)
      [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.001]];
  });
  CHECK_KEPT(predicate, ^(NSPredicate *kept) { [kept evaluateWithObject:@1]; });
  CHECK_KEPT(sortDescriptor, ^(NSSortDescriptor *kept) { [kept compareObject:@1 toObject:@2]; });
  CHECK_KEPT(progress, ^(NSProgress *kept) { [kept cancel]; });
  CHECK_KEPT(invocation, ^(NSInvocation *kept) { [kept invoke]; });
  CHECK_KEPT(collections, ^(NSDictionary *kept) { ((void (^)(void))kept[@"blocks"][0])(); });

  total = 0;
  @autoreleasepool {
    Token *token = [Token new];
    token.number = 7;
    NSOperationQueue *queue = [NSOperationQueue new];
    id direct = observe(token, nil), queued = observe(token, queue);
    token = nil;
    overwriteStack();
    queue.suspended = YES;
    [NSNotificationCenter.defaultCenter postNotificationName:@"ping" object:nil];
    CHECK(total == 7);
    queue.suspended = NO;
    [queue waitUntilAllOperationsAreFinished];
    CHECK(total == 14);
    [NSNotificationCenter.defaultCenter removeObserver:direct];
    [NSNotificationCenter.defaultCenter removeObserver:queued];
  }
  for (int wait = 0; wait < 500 && __atomic_load_n(&liveTokens, __ATOMIC_RELAXED); ++wait)
    [NSThread sleepForTimeInterval:0.01];
  CHECK(liveTokens == 0);
}
