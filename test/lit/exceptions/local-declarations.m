// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void run(void) {
  struct {
    int x : 4;
  } unnamed = {1};
  enum Mode { Off, On } mode = Off;
  register int quick = 2;
  const char text[] = "text";
  static int calls;
  int (*function)(const char *) = puts;
  __block int shared = 0;
  __weak Tracked *weak;
  Tracked *strong;
  @try {
    unnamed.x++;
    mode = On;
    quick++;
    calls++;
    function(text);
    __typeof__(unnamed) twin = unnamed;
    weak = strong = [Tracked tag:twin.x];
    ^{
      @try {
        shared += quick + weak.tag;
      } @finally {
        shared++;
      }
    }();
    {
      int quick = 50;
      @try {
        quick++;
      } @finally {
        printf("%d\n", quick);
      }
    }
    @throw strong;
  } @catch (Tracked *t) {
    printf("%d %d %d %d %d %zu\n", t.tag, mode, quick, calls, shared, sizeof text);
  }
}
