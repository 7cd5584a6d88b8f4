// FLAGS: -fobjc-arc
#import "parts/tracked.h"

typedef struct {
  __weak Tracked *w;
} W;
static W id2(W w) { return w; }
static int get(W w, Tracked *__strong *p) {
  *p = nil;
  return !w.w;
}
static void run(void) {
  Tracked *t = [Tracked new];
  W w = {t};
  W v = id2(id2(w));
  printf("%d\n", get(v, &t));
  printf("%d %d\n", !v.w, ^{
    return !w.w;
  }());
}
