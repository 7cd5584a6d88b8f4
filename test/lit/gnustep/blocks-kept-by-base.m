// Each method of Base that keeps a block keeps a copy, and lets it go again.
// RUN: %gnustep_cc -fobjc-arc %s -o %t && %t
// RUN: %gnustep_cc -O2 -fobjc-arc %s -o %t && %t
#import "parts/check.h"
#include <sys/resource.h>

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
static id completionThatHoldsItsOperation(Token *token) {
  NSOperation *operation = [NSOperation new];
  void (^completion)(void) = ^{ total += operation.isFinished ? token.number : 0; };
  operation.completionBlock = completion;
  return operation;
}

@interface Asynchronous : NSOperation
@end
@implementation Asynchronous {
  BOOL _isOver;
}
- (BOOL)isConcurrent { return YES; }
- (BOOL)isFinished { return _isOver; }
- (void)start {
  [self willChangeValueForKey:@"isFinished"];
  _isOver = YES;
  [self didChangeValueForKey:@"isFinished"];
}
@end

static id asynchronous(Token *token) {
  NSOperation *operation = [Asynchronous new];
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

static NSMethodSignature *signature;
static id invocationThatRetainsAlready(Token *token) {
  NSInvocation *call = [NSInvocation invocationWithMethodSignature:signature];
  [call retainArguments];
  call.selector = @selector(enumerateObjectsUsingBlock:);
  call.target = @[ @1 ];
  __unsafe_unretained void (^block)(id, NSUInteger, BOOL *) = ^(id object, NSUInteger index, BOOL *stop) {
    total += token.number;
  };
  [call setArgument:&block atIndex:2];
  return call;
}

static NSString *folder;
static id folderEnumerator(Token *token) {
  NSFileManager *files = NSFileManager.defaultManager;
  NSString *inner = [folder stringByAppendingPathComponent:@"inner"];
  CHECK([files createDirectoryAtPath:inner withIntermediateDirectories:YES attributes:nil error:NULL]);
  return [files enumeratorAtURL:[NSURL fileURLWithPath:folder] includingPropertiesForKeys:nil options:0
                   errorHandler:^BOOL(NSURL *url, NSError *error) { return total += token.number; }];
}

static id observe(Token *token, NSOperationQueue *queue) {
  return [NSNotificationCenter.defaultCenter addObserverForName:@"ping" object:nil queue:queue
                                                     usingBlock:^(NSNotification *note) { total += token.number; }];
}

int main(int count, char **arguments) {
  CHECK_KEPT(operation, ^(NSOperation *kept) { [kept start]; });
  CHECK_KEPT(operation, ^(NSOperation *kept) {
    [[NSOperationQueue new] addOperations:@[ kept ] waitUntilFinished:YES];
  });
  CHECK_KEPT(completion, ^(NSOperation *kept) { [kept start]; });
  CHECK_KEPT(completionThatHoldsItsOperation, ^(NSOperation *kept) { [kept start]; });
  CHECK_KEPT(asynchronous, ^(NSOperation *kept) { [kept start]; });
  CHECK_KEPT(timer, ^(NSTimer *kept) {
    while (kept.isValid)
      [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.001]];
  });
  CHECK_KEPT(predicate, ^(NSPredicate *kept) { [kept evaluateWithObject:@1]; });
  CHECK_KEPT(sortDescriptor, ^(NSSortDescriptor *kept) { [kept compareObject:@1 toObject:@2]; });
  CHECK_KEPT(predicate, ^(NSPredicate *kept) {
    @autoreleasepool {
      (void)[kept copy];
    }
    CHECK(liveTokens == 1);
    [kept evaluateWithObject:@1];
  });
  CHECK_KEPT(sortDescriptor, ^(NSSortDescriptor *kept) {
    NSSortDescriptor *reversed = kept.reversedSortDescriptor;
    CHECK(!reversed.ascending && [reversed compareObject:@1 toObject:@2] == NSOrderedSame);
  });
  folder = [@(arguments[0]) stringByAppendingString:@".folder"];
  CHECK_KEPT(folderEnumerator, ^(NSDirectoryEnumerator *kept) {
    // With no descriptor to spare, it cannot open the inner folder.
    struct rlimit usual, none = {0};
    getrlimit(RLIMIT_NOFILE, &usual);
    none.rlim_max = usual.rlim_max;
    setrlimit(RLIMIT_NOFILE, &none);
    [kept nextObject];
    setrlimit(RLIMIT_NOFILE, &usual);
  });
  signature = [NSMethodSignature signatureWithObjCTypes:"v@:@?"];
  CHECK_KEPT(invocationThatRetainsAlready, ^(NSInvocation *kept) { [kept invoke]; });
  signature = [@[] methodSignatureForSelector:@selector(enumerateObjectsUsingBlock:)]; // as gcc spells a block
  CHECK_KEPT(invocationThatRetainsAlready, ^(NSInvocation *kept) { [kept invoke]; });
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
