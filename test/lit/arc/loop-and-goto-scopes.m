// FLAGS: -fobjc-arc
#import "parts/tracked.h"

static void run(void) {
  Tracked *list = [Tracked tag:1];
  list.next = [Tracked tag:2];
  list.next.next = [Tracked tag:3];
  for (Tracked *t = list, *previous; t; previous = t, t = t.next) {
    if (t.tag == 2)
      continue;
    printf("%d %d\n", t.tag, previous.tag);
  }
  int n = 0;
again:;
  Tracked *fresh;
  printf("%d\n", !fresh);
  fresh = [Tracked new];
  if (++n < 2)
    goto again;
  __auto_type inferred = [Tracked new];
  __typeof__(inferred) same = inferred;
  Tracked *const fixed = same, *volatile shaky = fixed;
  register Tracked *quick = shaky;
  while ((list = list.next))
    quick = list;
  printf("%d\n", quick.tag);
}
