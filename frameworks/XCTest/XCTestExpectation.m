#import "Run.h"

NSString *const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

@interface XCTestExpectation ()
// Its place among all the expectations that have been fulfilled, from 1; until then, 0.
@property NSUInteger rank;
@end

@implementation XCTestExpectation {
  NSUInteger _calls;
}

- (instancetype)init {
  return [self initWithDescription:@"no description provided"];
}

- (instancetype)initWithDescription:(NSString *)description {
  if ((self = [super init])) {
    _expectationDescription = [description copy];
    _expectedFulfillmentCount = 1;
  }
  return self;
}

- (NSString *)description {
  return self.expectationDescription;
}

- (void)fulfill {
  static NSUInteger lastRank;
  @synchronized(XCTestExpectation.class) {
    if (++_calls == self.expectedFulfillmentCount)
      self.rank = ++lastRank;
    else if (self.rank && self.assertForOverFulfill)
      failTest([NSString stringWithFormat:@"API violation - multiple calls made to -fulfill for \"%@\".", self], YES);
  }
}

@end

// What has gone wrong for good, or nil. Sets `isOver` if more waiting would change nothing.
static NSString *violation(NSArray<XCTestExpectation *> *expectations, BOOL enforcesOrder, BOOL *isOver) {
  @synchronized(XCTestExpectation.class) {
    NSUInteger previous = 0;
    BOOL hasPending = NO, hasInverted = NO;
    for (XCTestExpectation *expectation in expectations) {
      NSUInteger rank = expectation.rank;
      if (expectation.inverted && rank)
        return [NSString stringWithFormat:@"Fulfilled inverted expectation \"%@\".", expectation];
      if (expectation.inverted) {
        hasInverted = YES;
        continue;
      }
      if (enforcesOrder && rank && (hasPending || rank < previous))
        return [NSString stringWithFormat:@"Expectation \"%@\" was fulfilled out of order.", expectation];
      hasPending |= !rank;
      previous = rank;
    }
    *isOver = !hasPending && !hasInverted;
    return nil;
  }
}

static NSError *waitError(XCTestErrorCode code, NSString *text) {
  return [NSError errorWithDomain:XCTestErrorDomain code:code userInfo:@{NSLocalizedDescriptionKey : text}];
}

static void pauseBriefly(void) {
  if (NSThread.isMainThread)
    ub_dispatch_run_main_once(dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC));
  else
    usleep(1000);
}

static NSError *await(NSArray<XCTestExpectation *> *expectations, NSTimeInterval seconds, BOOL enforcesOrder) {
  [UBTestRun.current.unawaited removeObjectsInArray:expectations];
  if (!expectations.count)
    return waitError(XCTestErrorCodeFailureWhileWaiting, @"API violation - there is no expectation to wait for.");
  NSTimeInterval limit = NSProcessInfo.processInfo.systemUptime + seconds;
  for (BOOL isOver = NO;; pauseBriefly()) {
    @autoreleasepool {
      NSString *text = violation(expectations, enforcesOrder, &isOver);
      if (text)
        return waitError(XCTestErrorCodeFailureWhileWaiting, text);
    }
    if (isOver || !(NSProcessInfo.processInfo.systemUptime < limit))
      break;
  }
  NSMutableArray *pending = [NSMutableArray array];
  for (XCTestExpectation *expectation in expectations)
    if (!expectation.inverted && !expectation.rank)
      [pending addObject:ub_xct_quoted(expectation)];
  if (!pending.count)
    return nil;
  return waitError(XCTestErrorCodeTimeoutWhileWaiting,
                   [NSString stringWithFormat:@"Exceeded timeout of %g seconds, with unfulfilled expectations: %@.",
                                              seconds, [pending componentsJoinedByString:@", "]]);
}

static void failIfError(NSError *error) {
  if (error)
    failTest([@"Asynchronous wait failed: " stringByAppendingString:error.localizedDescription], YES);
}

@implementation XCTestCase (AsynchronousTesting)

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
  XCTestExpectation *expectation = [[XCTestExpectation alloc] initWithDescription:description];
  expectation.assertForOverFulfill = YES;
  @synchronized(XCTestExpectation.class) {
    [UBTestRun.current.unawaited addObject:expectation];
  }
  return expectation;
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds handler:(XCWaitCompletionHandler)handler {
  NSError *error = await([UBTestRun.current.unawaited copy], seconds, NO);
  if (handler)
    handler(error);
  failIfError(error);
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds {
  [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforcesOrder {
  failIfError(await(expectations, seconds, enforcesOrder));
}

@end
