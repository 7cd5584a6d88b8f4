// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void (^kept)(void);
static int keep(void (^block)(void)) {
  kept = block;
  return 7;
}
static Tracked *keepAndMake(void (^block)(void)) {
  kept = block;
  return [Tracked tag:8];
}
static void run(void) {
  __block int a = keep(^{
    printf("%d\n", a);
  });
  kept();
  __block int b = 1;
  b += keep(^{
    printf("%d\n", b);
  });
  kept();
  __block Tracked *c = keepAndMake(^{
    printf("%d\n", c.tag);
  });
  kept();
  __block struct {
    int x;
  } d = {0};
  d.x = keep(^{
    printf("%d\n", d.x);
  });
  kept();
  for (__block int i = 0; i < 2; i++)
    keep(^{
      printf("%d\n", i);
    });
  kept();
  kept = nil;
}
