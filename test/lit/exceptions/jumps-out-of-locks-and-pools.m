// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void run(void) {
  for (int i = 0; i < 2; i++)
    switch (i) {
    case 0:
      @synchronized([Tracked class]) {
        continue;
      }
    case 1:
      @autoreleasepool {
        Tracked *t = [Tracked new];
        if (t)
          break;
      }
      puts("no");
      break;
    default:
      puts("no");
    }
  if (live)
    @synchronized(nil) {
      puts("a");
    }
  else
    @try {
      puts("b");
    } @finally {
    }
}
