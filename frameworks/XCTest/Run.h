// The state of the test that is running, which the runner, the cases and the assertions share.
#import <XCTest/XCTest.h>

// What is thrown to end a test early. It is no NSException, so that the handlers of the code under test let it pass.
@interface UBTestInterruption : NSObject
@end

@interface UBTestRun : NSObject

@property(class) UBTestRun *current;

// For a class's own setUp and tearDown, the test is an instance without an invocation.
- (instancetype)initWithTest:(XCTestCase *)test;
@property(readonly) XCTestCase *test;
@property(readonly) NSUInteger failures, unexpectedFailures;
@property(readonly) BOOL skipped;
@property(readonly) NSMutableArray<XCTestExpectation *> *unawaited;

- (void)noteFailure:(NSString *)text file:(NSString *)file line:(NSUInteger)line expected:(BOOL)expected;
- (void)noteSkip:(NSString *)text file:(NSString *)file line:(NSUInteger)line;

// Counts an exception as a failure. Returns whether the step came to its end.
- (BOOL)attempt:(void(NS_NOESCAPE ^)(void))step;

@end

// Writes a line to standard output at once, so that a crash loses none.
void report(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);

// A failure that no line of source is to blame for.
void failTest(NSString *text, BOOL expected);
