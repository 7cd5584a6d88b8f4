// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

#include <stdarg.h>
static void run(void) {
  enum { Count = 3 };
  typedef struct Point {
    int x, y;
  } Point;
  static const char *names[Count] = {"a", "b", "c"};
  extern int abs(int);
  const int bound = 2;
  int cells[5] = {0};
  (void)cells;
  Point origin = {1, -2};
  Point (^shift)(Point) = ^(Point p) {
    return (Point){p.x + Count, abs(p.y + origin.y)};
  };
  int (^sum)(int, ...) = ^(int count, ...) {
    va_list list;
    va_start(list, count);
    int total = 0, row[count + bound];
    while (count--)
      total += va_arg(list, int);
    va_end(list);
    return total + (int)(sizeof row / sizeof *row);
  };
  printf("%d %d %s\n", shift(origin).y, sum(2, 10, 20), ^{
    return names[2];
  }());
}
