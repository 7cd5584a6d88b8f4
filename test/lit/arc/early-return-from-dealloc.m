// FLAGS: -fobjc-arc
#import "parts/tracked.h"

@interface D : Tracked {
  id _arr[2];
  struct {
    id o;
    __weak id w;
  } _s;
  void (^_b)(void);
}
@property(weak) id w;
@property(nonatomic, copy) void (^c)(void);
@property(class) id shared;
@end
@implementation D
static id g;
+ (id)shared {
  return g;
}
+ (void)setShared:(id)s {
  g = s;
}
- (void)fill {
  _arr[1] = [Tracked new];
  _s.o = [Tracked new];
  _s.w = _w = _s.o;
  int n = 2;
  _b = ^{
    printf("%d\n", n);
  };
  self.c = _b;
}
- (void)dealloc {
  if (!_b)
    return;
  @try {
    self.c();
    return;
  } @finally {
    ^{
      _b();
    }();
  }
}
@end
static void run(void) {
  D.shared = [D new];
  [D.shared fill];
  D.shared = nil;
  (void)[D new];
}
