// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void run(void) {
#define K 1
  int a = ^{
    return K;
  }();
#undef K
#define K 2
  @try {
#if K == 2
    a += K;
#endif
#define L 5
  } @finally {
    a += L;
  }
#undef K
  printf("%d\n", a + L);
}
