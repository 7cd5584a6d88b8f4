// A test is a method whose name begins with "test", without arguments or a result. Each gets an instance of its own.
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSError, NSInvocation;

NS_ASSUME_NONNULL_BEGIN

@interface XCTest : NSObject

@property(readonly, copy) NSString *name;

// Before each test, in this order.
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
// After each test and its teardown blocks, in this order, whatever has failed.
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;

@end

@interface XCTestCase : XCTest

// Once around all the tests of a class.
+ (void)setUp;
+ (void)tearDown;

// The class's tests, inherited ones included, by name. Override it to make tests at run time.
@property(class, readonly, copy) NSArray<NSInvocation *> *testInvocations;

+ (instancetype)testCaseWithInvocation:(nullable NSInvocation *)invocation;
+ (nullable instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithInvocation:(nullable NSInvocation *)invocation;
- (instancetype)initWithSelector:(SEL)selector;
@property(nullable, strong) NSInvocation *invocation;

// Sets up, runs the test method and tears down.
- (void)invokeTest;

// YES at first. With NO, a failure on the test's own thread ends the test.
@property BOOL continueAfterFailure;

// Every failure comes through here. `expected` is NO for an exception, and YES for an assertion.
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected;

// The last block added runs first.
- (void)addTeardownBlock:(void (^)(void))block;

// Runs the block ten times, and prints the mean time.
- (void)measureBlock:(void(NS_NOESCAPE ^)(void))block;

@end

NS_ASSUME_NONNULL_END
