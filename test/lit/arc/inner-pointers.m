// FLAGS: -fobjc-arc
#import "parts/tracked.h"

@interface Buf : Tracked {
  char _b[4];
}
- (char *)bytes __attribute__((objc_returns_inner_pointer));
@end
@implementation Buf
- (char *)bytes {
  _b[0] = 'x';
  return _b;
}
@end
static void run(void) {
  char *p = [[Buf new] bytes];
  printf("%c %d\n", *p, live);
  __attribute__((objc_precise_lifetime)) Tracked *t = [Tracked new];
  __autoreleasing Tracked *a = [Tracked new];
  (void)a;
  __attribute__((objc_externally_retained)) Tracked *x = t;
  printf("%d\n", x.tag);
}
