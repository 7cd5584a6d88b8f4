// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

#include <stdarg.h>
static int sum(int n, ...) {
  int row[n], grid[n][n + 1];
  va_list list;
  n++;
  @try {
    va_start(list, n);
    int other[n - 1];
    for (int i = 0; i < n - 1; i++)
      other[i] = grid[1][i] = row[i] = va_arg(list, int);
    printf("%zu %zu %zu\n", sizeof row, sizeof grid, sizeof other);
    return row[0] + grid[1][1] + other[0];
  } @finally {
    va_end(list);
  }
}
static int rest(va_list list) {
  @try {
    return va_arg(list, int);
  } @finally {
    puts("read");
  }
}
static int first(int n, ...) {
  va_list list;
  va_start(list, n);
  n = rest(list);
  va_end(list);
  return n;
}
static void run(void) {
  printf("%d\n", sum(2, 3, 4));
  printf("%d\n", first(0, 9));
}
