// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static int block = 5, self = 6;
static void run(void) {
  int isa = 1, flags = 2, invoke = 3, descriptor = 4, reserved = 5;
  __block int forwarding = 1, size = 2;
  printf("%d\n", ^{
    int x = isa;
    {
      int isa = 10;
      x += ^{
        return isa + flags;
      }();
    }
    return x + invoke + descriptor + reserved + block + self + forwarding++ + size++;
  }());
}
