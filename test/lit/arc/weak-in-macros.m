// FLAGS: -fobjc-arc
#import "parts/tracked.h"

#include <assert.h>
static void run(void) {
  Tracked *t = [Tracked new];
  __weak Tracked *w = t;
  assert(w != nil);
  assert(w.tag == 0 && [Tracked new]);
  w.tag += 2;
  w.tag++;
  w.next = [Tracked tag:1];
  w.next.tag *= 5;
  printf("%d %d\n", t.tag, t.next.tag);
}
