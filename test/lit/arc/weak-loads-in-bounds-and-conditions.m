// FLAGS: -fobjc-arc
#import "parts/tracked.h"

static void run(void) {
  Tracked *t = [Tracked tag:2];
  __weak Tracked *w = t;
  int v[w.tag];
  switch (w.tag) {
  case 2:
    puts("two");
  }
  int a[] = {w.tag, [Tracked new].tag};
  struct {
    int x;
  } s = {w.tag};
  printf("%zu %d %d\n", sizeof v, a[0], s.x);
  for (int i = w.tag; i < w.tag + 1; i += w.tag)
    if (w)
      do
        puts("x");
      while (!w);
  __typeof__(w.tag) k = (int){w.tag};
  (void)w;
  (void)k;
  printf("%d\n", __builtin_expect(!w, 0) ? 1 : _Generic(k, int: w.tag));
}
