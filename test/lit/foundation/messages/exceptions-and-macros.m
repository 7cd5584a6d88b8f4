// Exceptions, assertions, descriptions, names and the usual macros.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

typedef NS_OPTIONS(NSUInteger, Sides) { Left = 1, Right = 2 } NS_SWIFT_NAME(Edge);
NS_ENUM(uint8_t){Unnamed = 200};

@interface Gate : NSObject
- (void)open:(int)width NS_REQUIRES_SUPER API_AVAILABLE(macos(10.15));
@end
@implementation Gate
- (void)open:(int)width {
  NSParameterAssert(width % 2 == 0);
  NSAssert1(width > 0, @"width %d", width);
}
@end

@interface Lenient : NSAssertionHandler
@end
@implementation Lenient
- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
  printf("tolerated in %s\n", [function containsString:@"main"] ? "main" : "?");
}
@end

static void show(void (^action)(void)) {
  @try {
    action();
  } @catch (NSException *exception) {
    printf("%s: %s, stack %d\n", exception.name.UTF8String, exception.description.UTF8String,
           exception.callStackSymbols.count > 1 &&
               exception.callStackSymbols.count == exception.callStackReturnAddresses.count);
  }
}

static void lastWords(NSException *exception) {
  printf("uncaught: %s\n", [exception.userInfo[@"key"] UTF8String]);
  fflush(stdout);
  _Exit(0);
}

int main(void) {
  @autoreleasepool {
    show(^{ [[Gate new] open:1]; });
    show(^{ [[Gate new] open:-2]; });
    show(^{ NSCAssert(NO, @"%@", @"100%s %@"); });
    show(^{ [NSException raise:NSRangeException format:@"%@", @"%n"]; });
    NSThread.currentThread.threadDictionary[NSAssertionHandlerKey] = [Lenient new];
    NSCAssert(NO, @"goes on");

    Gate *gate = [Gate new];
    printf("%s %d %d\n", [Gate description].UTF8String,
           [gate.description isEqual:[NSString stringWithFormat:@"<Gate: %p>", gate]],
           [gate.debugDescription isEqual:gate.description]);
    printf("%d %d %s\n", NSClassFromString(@"Gate") == [Gate class], NSClassFromString(@"Absent") == Nil,
           NSStringFromProtocol(NSProtocolFromString(@"NSCopying")).UTF8String);

    int count = 0;
    int least = MIN(count++, MAX(-5, MIN(3, 4)));
    printf("%d %d %g %d %lu %d\n", least, count, MAX(1, 2.5), ABS(ABS(-3) - 9), (Sides)(Left | Right), Unnamed);

    NSSetUncaughtExceptionHandler(lastWords);
    @throw [NSException exceptionWithName:NSGenericException reason:nil userInfo:@{@"key" : @"value"}];
  }
}
