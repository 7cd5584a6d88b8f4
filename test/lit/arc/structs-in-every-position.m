// FLAGS: -fobjc-arc
#import "parts/tracked.h"

typedef struct {
  Tracked *a;
  int n;
} One;
typedef struct {
  One ones[2];
  __weak Tracked *w;
  void (^b)(void);
} Many;
static One make(int n) { return (One){[Tracked tag:n], n}; }
static int take(One one) {
  one.a = nil;
  return one.n;
}
static Many pass(Many many) { return many; }
@interface Box : Tracked
@property One one;
@end
@implementation Box
- (One)swap:(One)one {
  One old = _one;
  _one = one;
  return old;
}
@end
static void run(void) {
  One x = make(1), y = x;
  make(2);
  x = x;
  x = y = make(3);
  Many many = {{x, make(4)}, y.a,
               ^{
                   printf("%d\n", x.a.tag);
}
}
;
Many copy = pass(many);
copy.b();
printf("%d %d %d %d\n", take(x), take(make(5)), make(6).a.tag, pass(copy).ones[1].a.tag);
One z = x.n ? make(7) : y;
Box *box = [Box new], *none = nil;
box.one = z;
printf("%d %d\n", [box swap:make(8)].a.tag, box.one.a.tag);
printf("%d %d\n", [none swap:make(9)].n, copy.w.tag);
One *p = &(One){[Tracked tag:10], 0};
*p = (One){.a = p->a.next};
One designated[3] = {[2].a = [Tracked tag:11], [0] = z};
printf(
    "%d\n", designated[2].a.tag +
                ^(One o) {
                  return o;
                }(z)
                     .n);
}
