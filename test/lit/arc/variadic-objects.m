// FLAGS: -fobjc-arc
#import "parts/tracked.h"

#include <stdarg.h>
static void now(__attribute__((noescape)) void (^b)(void)) { b(); }
static int count(id first, ...) {
  va_list l;
  va_start(l, first);
  int n = 0;
  for (id o = first; o; o = va_arg(l, id))
    n += [o tag];
  va_end(l);
  return n;
}
static void run(void) {
  __block Tracked *t;
  now(^{
    t = [Tracked tag:2];
  });
  printf("%d\n", count(t, [Tracked tag:3], [Tracked new], nil));
}
