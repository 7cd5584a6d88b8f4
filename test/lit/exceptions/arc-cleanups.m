// FLAGS: -fobjc-arc -fobjc-arc-exceptions
#import "../arc/parts/tracked.h"

static int fail(void) { @throw [Tracked tag:1]; }
static void take(Tracked *a, int b) {}
static void run(void) {
  __weak Tracked *seen;
  @try {
    Tracked *t = [Tracked new];
    __block Tracked *b = [Tracked new];
    seen = t;
    ^{
      b = t;
      take([Tracked new], fail());
    }();
  } @catch (id e) {
    printf("%d\n", !seen);
  } @
  try {
    @synchronized([Tracked new]) {
      Tracked *pair[2] = {[Tracked new], [Tracked new]};
      take(pair[0], fail());
    }
  } @catch (id e) {
    puts("caught");
  }
}
