// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void run(void) {
  __block __weak int (^wf)(int);
  int (^f)(int);
  wf = f = ^(int n) {
    return n ? n * wf(n - 1) : 1;
  };
  printf("%d\n", f(4));
  __block int (^g)(int) = ^(int n) {
    return n ? g(n - 1) + 1 : 0;
  };
  printf("%d\n", g(3));
  g = nil;
}
