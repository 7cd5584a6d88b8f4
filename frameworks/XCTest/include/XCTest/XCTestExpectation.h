// Tests of work that ends later. While the main thread waits, it runs the main queue.
#import <XCTest/XCTestCase.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestExpectation : NSObject

- (instancetype)initWithDescription:(NSString *)description;
@property(copy) NSString *expectationDescription;
// An inverted expectation must stay unfulfilled until the wait ends.
@property(getter=isInverted) BOOL inverted;
@property NSUInteger expectedFulfillmentCount;
// Makes one call too many a failure. YES for the expectations that a test case makes.
@property BOOL assertForOverFulfill;

- (void)fulfill;

@end

typedef void (^XCWaitCompletionHandler)(NSError *_Nullable error);
FOUNDATION_EXPORT NSString *const XCTestErrorDomain;
typedef NS_ENUM(NSInteger, XCTestErrorCode) { XCTestErrorCodeTimeoutWhileWaiting, XCTestErrorCodeFailureWhileWaiting };

@interface XCTestCase (AsynchronousTesting)

// The test fails unless it waits for the result.
- (XCTestExpectation *)expectationWithDescription:(NSString *)description;

// Waits for all that the method above has made.
- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds handler:(nullable XCWaitCompletionHandler)handler;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations timeout:(NSTimeInterval)seconds;
- (void)waitForExpectations:(NSArray<XCTestExpectation *> *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforcesOrder;

@end

NS_ASSUME_NONNULL_END
