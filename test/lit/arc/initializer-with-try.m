// FLAGS: -fobjc-arc
#import "parts/tracked.h"

@interface I : Tracked
@end
@implementation I
- (instancetype)initX:(int)n {
  @try {
    self = [super init];
    if (n)
      return nil;
  } @finally {
  } @
  synchronized(self) { return self; }
}
- (id)copy {
  @autoreleasepool {
    @try {
      return [I new];
    } @catch (id e) {
    }
  }
  return nil;
}
@end
static void run(void) {
  I *a = [[I alloc] initX:0], *b = [[I alloc] initX:1];
  printf("%d %d %d\n", !a, !b, ![a copy]);
}
