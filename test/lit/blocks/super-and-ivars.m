// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

@interface Child : Tracked {
  int _count;
  Tracked *_held;
  __weak Tracked *_seen;
}
@end
@implementation Child
- (int)tag {
  return ^{
    return ^{
      _count++;
      _held = [Tracked tag:2];
      _seen = _held;
      return [super tag] + super.tag + _seen.tag;
    }();
  }();
}
+ (instancetype)tag:(int)tag {
  @try {
    return ^{
      return [super tag:tag + 1];
    }();
  } @finally {
    puts("made");
  }
}
@end
static void run(void) { printf("%d\n", [Child tag:1].tag); }
