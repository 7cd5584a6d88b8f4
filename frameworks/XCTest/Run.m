#import "Run.h"

@implementation UBTestInterruption
@end

static UBTestRun *currentRun;

@implementation UBTestRun {
  NSThread *_thread;
  NSUInteger _activeSteps;
}

+ (UBTestRun *)current {
  @synchronized(self) {
    return currentRun;
  }
}

+ (void)setCurrent:(UBTestRun *)run {
  @synchronized(self) {
    currentRun = run;
  }
}

- (instancetype)initWithTest:(XCTestCase *)test {
  if ((self = [super init])) {
    _test = test;
    _unawaited = [NSMutableArray array];
    _thread = NSThread.currentThread;
  }
  return self;
}

- (void)noteFailure:(NSString *)text file:(NSString *)file line:(NSUInteger)line expected:(BOOL)expected {
  @synchronized(self) {
    _failures++;
    _unexpectedFailures += !expected;
    report(@"%@:%lu: error: %@ : %@", file, line, _test.name, text);
  }
  if (!_test.continueAfterFailure && NSThread.currentThread == _thread && _activeSteps)
    @throw [UBTestInterruption new];
}

- (void)noteSkip:(NSString *)text file:(NSString *)file line:(NSUInteger)line {
  _skipped = YES;
  report(@"%@:%lu: %@ : %@", file, line, _test.name, text);
}

- (id)thrownBy:(void(NS_NOESCAPE ^)(void))step {
  _activeSteps++;
  @try {
    step();
    return nil;
  } @catch (id thrown) {
    return thrown ?: NSNull.null;
  } @finally {
    _activeSteps--;
  }
}

- (BOOL)attempt:(void(NS_NOESCAPE ^)(void))step {
  id thrown = [self thrownBy:step];
  if (thrown && ![thrown isKindOfClass:UBTestInterruption.class]) {
    // Recording may throw an interruption, which must not keep the next step from running.
    [self thrownBy:^{
      failTest([@"failed: " stringByAppendingString:ub_xct_throwing(thrown)], NO);
    }];
  }
  return !thrown;
}

@end

void report(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *line = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  NSData *bytes = [[line stringByAppendingString:@"\n"] dataUsingEncoding:NSUTF8StringEncoding
                                                     allowLossyConversion:YES];
  fwrite(bytes.bytes, 1, bytes.length, stdout);
  fflush(stdout);
}

void failTest(NSString *text, BOOL expected) {
  [UBTestRun.current.test recordFailureWithDescription:text inFile:@"<unknown>" atLine:0 expected:expected];
}
