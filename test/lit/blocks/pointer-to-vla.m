// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static void fill(int n) {
  int grid[n][n];
  int *first = &grid[0][0];
  void (^set)(void) = ^{
    int copy[n];
    copy[0] = 7;
    first[n] = copy[0];
  };
  set();
  printf("%d\n", grid[1][0]);
}
static void run(void) { fill(2); }
