// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

typedef struct {
  Tracked *strong;
  __weak Tracked *weak;
  int n;
} Pair;
static void run(void) {
  Tracked *t = [Tracked tag:1];
  __block Pair pair = {[Tracked tag:2], t, 3};
  __block __weak Tracked *weak = t;
  __block __unsafe_unretained Tracked *unsafe = t;
  __block long double wide = 1.5;
  __block _Complex double complex = 2;
  __block int (*function)(const char *) = puts, other = 4;
  __block struct {
    int cells[3];
  } grid = {{1, 2, 3}};
  __block _Alignas(64) char aligned = 'a';
  __block const int fixed = 9;
  __block volatile _Bool flag = 0;
  __block void (^inner)(void) = ^{
    printf("%d\n", t.tag);
  };
  void (^change)(void) = ^{
    pair.strong = [Tracked tag:5];
    wide *= 2;
    complex *= 2;
    grid.cells[1] += other + fixed;
    aligned++;
    flag = 1;
    function("called");
    inner();
    inner = nil;
    printf("%d %d %d\n", weak.tag, unsafe.tag, pair.weak.tag);
  };
  change();
  printf("%d %Lg %g %d %c %d %d\n", pair.strong.tag, wide, __real__ complex, grid.cells[1], aligned, flag, !inner);
}
