// Structs box with @(), numbers convert at their limits, and geometry goes to text and back.
// FLAGS: -fobjc-arc
#import "Show.h"

@interface Dozen : NSNumber
@end
@implementation Dozen
- (const char *)objCType {
  return "i";
}
- (int)intValue {
  return 12;
}
@end

int main(void) {
  @autoreleasepool {
    CGPoint point = {1.5, -2};
    NSRange range = {3, 4};
    CGRect rect = CGRectMake(0, 0, 10, 20);
    SHOW(@"%@; %@; %@; %@", @(point), @(range), @(rect.size), @(rect));
    SHOW(@"same box: %d %d", [@(point) isEqual:[NSValue valueWithCGPoint:point]],
         @(range).hash == [NSValue valueWithRange:range].hash);
    attempt("wrong size", ^{
      (void)@(point).rectValue;
    });
    NSNumber *yes = @YES, *one = @1;
    SHOW(@"booleans: %d %d %d %s", yes == [NSNumber numberWithBool:one.intValue + 6], yes == one,
         [@1 isKindOfClass:[@YES class]], @NO.objCType);
    SHOW(@"reals: %@ %@ %@ %@", @0.1, @0.1f, @1e100, @3.0);
    SHOW(@"limits: %lld %lld %llu %d", @(1e300).longLongValue, @(-1e300).longLongValue, @(1e19).unsignedLongLongValue,
         @(0.5).boolValue);
    SHOW(@"NaN: %d %ld", [@(NAN) isEqual:@(NAN)], [@(NAN) compare:@0]);
    SHOW(@"hashes: %d %d", @(-0.0).hash == @(0).hash, @(1e19).hash == @(10000000000000000000ULL).hash);
    SHOW(@"around the cache: %@ %@ %@ %@", @(-129), @(-128), @383L, [[NSNumber alloc] initWithInt:384]);
    Dozen *dozen = [Dozen new];
    SHOW(@"subclass: %@ %.1f %d %d", dozen, dozen.doubleValue, [@12 isEqual:dozen], dozen.hash == @(12).hash);
    attempt("compare with nil", ^{
      id none = nil;
      [@1 compare:none];
    });

    SHOW(@"%@ %@ %@", NSStringFromRange(NSUnionRange(range, NSMakeRange(10, 2))),
         NSStringFromRange(NSIntersectionRange(NSMakeRange(5, 9), range)),
         NSStringFromRange(NSRangeFromString(@"x 7")));
    SHOW(@"%@", NSStringFromRect(NSRectFromString(@"{{-1.5, 2e2}, {.25, 4}}")));
    CGRect far = CGRectMake(30, 5, -5, 5);
    SHOW(@"%@ %d %d", NSStringFromCGRect(CGRectUnion(rect, far)), CGRectIsNull(CGRectIntersection(rect, far)),
         NSIsEmptyRect(far));
    SHOW(@"%@", NSStringFromRect(NSIntersectionRect(rect, NSOffsetRect(NSInsetRect(rect, 1, 1), 5, 0))));
    SHOW(@"edges: %d %d", CGRectContainsPoint(rect, CGPointZero), CGRectContainsPoint(rect, CGPointMake(10, 0)));

    NSDate *date = [NSDate dateWithTimeIntervalSince1970:1e9];
    SHOW(@"%@; %@; %@", date, [date dateByAddingTimeInterval:-0.5], NSDate.distantFuture);
    SHOW(@"dates: %ld %d %d", [date compare:NSDate.now], [date earlierDate:[NSDate new]] == date,
         [NSDate.distantPast isEqual:NSDate.distantPast]);
    SHOW(@"%@ %d", NSNull.null, [NSNull new] == NSNull.null);
  }
  return 0;
}
