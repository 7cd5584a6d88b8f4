// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

#define THROWS(e)                                                                                                      \
  ({                                                                                                                   \
    int threw = 0;                                                                                                     \
    @try {                                                                                                             \
      (void)(e);                                                                                                       \
    } @catch (id x) {                                                                                                  \
      threw = 1;                                                                                                       \
    }                                                                                                                  \
    threw;                                                                                                             \
  })
static int fail(int n) {
  if (n)
    @throw [Tracked tag:n];
  return 0;
}
static int labels(int n) {
  @try {
    static void *to[] = {&&a, &&b};
    goto *to[n];
  a:
    return 1;
  b:
    return 2;
  } @finally {
  }
}
static void run(void) {
  int n = 1;
  printf("%d %d %d %d\n", THROWS(fail(n)), THROWS(fail(0)), THROWS(fail(THROWS(fail(n)))), labels(1));
}
