// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void run(void) {
  @try {
    @try {
      @throw [Tracked tag:1];
    } @finally {
      @try {
        @throw [Tracked tag:2];
      } @catch (id e) {
      }
    }
  } @catch (Tracked *t) {
    printf("%d\n", t.tag);
  }
  for (int i = 0; i < 2; i++)
    @try {
      @throw [Tracked tag:3];
    } @finally {
      if (i)
        break;
      continue;
    }
  puts("end");
}
