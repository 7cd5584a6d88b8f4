// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static int call(int (^block)(void)) { return block(); }
static void run(void) {
  Tracked *t = [Tracked tag:3];
  __block int n = 0;
  while (call(^{
    return n < t.tag;
  }))
    n++;
  for (int i = call(^{
         return t.tag;
       });
       call(^{
         return i < t.tag + 2;
       });
       i += call(^{
         return t.tag - 2;
       }))
    n++;
  do
    n++;
  while (call(^{
    return n < 8;
  }));
  int three = 3;
  switch (call(^{
    return three;
  })) {
  case 2: {
    n += call(^{
      return n;
    });
    break;
  }
  case 3: {
    n += call(^{
      return n + 1;
    });
    break;
  }
  default:
    break;
  }
  int (^chosen)(void) = n > 3 ? ^{ return t.tag; } : ^{ return n; };
  printf("%d %d\n", n, chosen());
}
