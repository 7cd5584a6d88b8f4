// FLAGS: -fobjc-arc
#import "parts/tracked.h"

__attribute__((objc_direct_members))
@interface Direct : Tracked
@property Tracked *held;
+ (instancetype)newWithTag:(int)tag;
- (Tracked *)peek;
@end
@implementation Direct
+ (void)initialize {
  puts("initialized");
}
+ (instancetype)newWithTag:(int)tag {
  Direct *d = [self new];
  d.held = [Tracked tag:tag];
  return d;
}
- (Tracked *)peek {
  return _held;
}
@end
static void run(void) {
  Direct *none = nil;
  printf("%d %d\n", [[Direct newWithTag:2] peek].tag, ![none peek]);
}
