// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void run(void) {
  int n = 0;
  Tracked *t;
  void (^b)(void);
top: {
  t = [Tracked tag:n];
  __block int k = n;
  b = ^{
    printf("%d %d\n", t.tag, k);
  };
}
  if (++n < 3)
    goto top;
  b();
  for (int i = 0; i < 3; i++)
    t = [Tracked tag:i], ^{
      (void)t;
    }();
  while (^{
    return t.tag;
  }() > 0)
    t = [Tracked tag:t.tag - 1];
}
