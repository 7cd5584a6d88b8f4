// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void run(void) {
  @try {
    @throw nil;
  } @catch (Tracked *) {
    puts("a");
  } @catch (id) {
    puts("b");
  }
}
