// FLAGS: -fobjc-arc
#import "parts/tracked.h"

static int fail(int n, Tracked **error) {
  if (error)
    *error = [Tracked tag:n];
  return 0;
}
static int forward(Tracked **error) { return fail(2, error); }
static void two(Tracked **a, Tracked **b) {
  *a = [Tracked tag:3];
  *b = [Tracked tag:4];
}
static void untouched(Tracked **error) { printf("%d\n", (*error).tag); }
static void strongly(Tracked *__strong *place) { *place = [Tracked tag:6]; }
static void run(void) {
  Tracked *e, *f;
  __weak Tracked *w;
  __block Tracked *shared;
  if (!fail(1, &e) && e.tag == 1)
    puts("seen");
  forward(&e);
  untouched(&e);
  two(&e, &f);
  fail(5, &w);
  printf("%d %d %d\n", e.tag, f.tag, w.tag);
  for (int i = 0; i < 2; i++)
    fail(10 + i, i ? &e : NULL), fail(20 + i, i ? NULL : &f);
  printf("%d %d\n", e.tag, f.tag);
  strongly(&e);
  ^{
    fail(7, &shared);
  }();
  @try {
    fail(8, &f);
  } @finally {
    printf("%d %d %d\n", e.tag, shared.tag, f.tag);
  }
  void (^block)(Tracked **) = ^(Tracked **out) {
    *out = [Tracked tag:9];
  };
  block(&e);
  printf("%d\n", e.tag);
}
