// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void run(void) {
  for (int i = 0; i < 4; i++) {
    switch (i) {
    case 0:
      @try {
        @try {
          @throw [Tracked tag:1];
        } @catch (id e) {
          @try {
            @throw [Tracked tag:2];
          } @catch (Tracked *inner) {
            printf("%d\n", inner.tag);
          } @
          throw;
        }
      } @catch (Tracked *e) {
        printf("%d\n", e.tag);
        break;
      }
      puts("not reached");
      break;
    case 1:
      @try {
        @try {
          @throw [Tracked tag:3];
        } @finally {
          @throw [Tracked tag:4];
        }
      } @catch (Tracked *e) {
        ^{
          printf("%d\n", e.tag);
        }();
        continue;
      }
      break;
    case 2:
      @try {
        @try {
          @throw [Tracked tag:5];
        } @catch (...) {
          @try {
            @throw;
          } @finally {
            puts("inner");
          }
        }
      } @catch (Tracked *e) {
        e = nil;
        goto out;
      }
    }
  }
out:
  if (live)
    @try {
      @throw [Tracked class];
    } @catch (Tracked *) {
      puts("instance");
    } @catch (id) {
      puts("any");
    }
  else
    puts("else");
}
