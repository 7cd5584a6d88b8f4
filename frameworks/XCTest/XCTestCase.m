#import "Run.h"

#include <objc/runtime.h>

@implementation XCTest

- (NSString *)name {
  return NSStringFromClass(self.class);
}

- (NSString *)description {
  return self.name;
}

- (BOOL)setUpWithError:(NSError **)error {
  return YES;
}

- (void)setUp {
}

- (void)tearDown {
}

- (BOOL)tearDownWithError:(NSError **)error {
  return YES;
}

@end

static NSInvocation *invocationOf(Class cls, SEL selector) {
  NSMethodSignature *signature = [cls instanceMethodSignatureForSelector:selector];
  NSInvocation *invocation = signature ? [NSInvocation invocationWithMethodSignature:signature] : nil;
  invocation.selector = selector;
  return invocation;
}

static BOOL isTest(Method method) {
  return strncmp(sel_getName(method_getName(method)), "test", 4) == 0 && method_getNumberOfArguments(method) == 2 &&
         method_getTypeEncoding(method)[0] == 'v';
}

static void requireSuccess(BOOL succeeded, NSError *error) {
  if (succeeded)
    return;
  failTest([NSString stringWithFormat:@"failed: caught error: \"%@\"", error], NO);
  @throw [UBTestInterruption new];
}

@implementation XCTestCase {
  NSMutableArray<void (^)(void)> *_teardownBlocks;
  // Inverted, so that the default holds whichever initialiser ran.
  BOOL _stopsAfterFailure;
}

+ (void)setUp {
}

+ (void)tearDown {
}

+ (NSArray<NSInvocation *> *)testInvocations {
  NSMutableSet<NSString *> *names = [NSMutableSet set];
  for (Class cls = self; cls != XCTestCase.class; cls = class_getSuperclass(cls)) {
    unsigned count;
    Method *methods = class_copyMethodList(cls, &count);
    for (unsigned index = 0; index < count; index++)
      if (isTest(methods[index]))
        [names addObject:NSStringFromSelector(method_getName(methods[index]))];
    free(methods);
  }
  NSArray *sorted = [names.allObjects sortedArrayUsingComparator:^(NSString *first, NSString *second) {
    return [first caseInsensitiveCompare:second] ?: [first compare:second];
  }];
  NSMutableArray *invocations = [NSMutableArray array];
  for (NSString *name in sorted)
    [invocations addObject:invocationOf(self, NSSelectorFromString(name))];
  return invocations;
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
  return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
  return [self instancesRespondToSelector:selector] ? [[self alloc] initWithSelector:selector] : nil;
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  if ((self = [super init]))
    _invocation = invocation;
  return self;
}

- (instancetype)initWithSelector:(SEL)selector {
  return [self initWithInvocation:invocationOf(self.class, selector)];
}

- (NSString *)name {
  SEL selector = self.invocation.selector;
  return selector ? [NSString stringWithFormat:@"-[%@ %s]", self.class, sel_getName(selector)] : super.name;
}

- (BOOL)continueAfterFailure {
  return !_stopsAfterFailure;
}

- (void)setContinueAfterFailure:(BOOL)continues {
  _stopsAfterFailure = !continues;
}

- (void)invokeTest {
  UBTestRun *run = UBTestRun.current;
  [run attempt:^{
    NSError *error;
    BOOL isSetUp = [self setUpWithError:&error];
    requireSuccess(isSetUp, error);
    [self setUp];
    [self.invocation invokeWithTarget:self];
    if (run.unawaited.count)
      failTest([@"Failed due to unwaited expectation " stringByAppendingString:ub_xct_quoted(run.unawaited[0])], YES);
  }];
  for (void (^block)(void); (block = [self takeTeardownBlock]);)
    [run attempt:block];
  [run attempt:^{
    [self tearDown];
  }];
  [run attempt:^{
    NSError *error;
    BOOL isTornDown = [self tearDownWithError:&error];
    requireSuccess(isTornDown, error);
  }];
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
  [UBTestRun.current noteFailure:description file:file line:line expected:expected];
}

- (void)addTeardownBlock:(void (^)(void))block {
  @synchronized(self) {
    _teardownBlocks = _teardownBlocks ?: [NSMutableArray array];
    [_teardownBlocks addObject:[block copy]];
  }
}

- (void (^)(void))takeTeardownBlock {
  @synchronized(self) {
    void (^block)(void) = _teardownBlocks.lastObject;
    if (block)
      [_teardownBlocks removeLastObject];
    return block;
  }
}

- (void)measureBlock:(void(NS_NOESCAPE ^)(void))block {
  const int rounds = 10;
  NSTimeInterval start = NSProcessInfo.processInfo.systemUptime;
  for (int round = 0; round < rounds; round++) {
    @autoreleasepool {
      block();
    }
  }
  report(@"Test Case '%@' measured [Time, seconds] average: %.6f", self.name,
         (NSProcessInfo.processInfo.systemUptime - start) / rounds);
}

@end
