// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

typedef int (^Adder)(int);
static Adder (^curry(Tracked *t))(int) {
  return ^(int a) {
    return ^(int b) {
      return a + b + t.tag;
    };
  };
}
static id erased(int n) {
  return ^{
    return n;
  };
}
static Adder either(int n) {
  return n ? ^(int x) { return x + n; } : ^(int x) { return x - n; };
}
static void run(void) {
  Adder adders[3];
  for (int i = 0; i < 3; i++)
    adders[i] = curry([Tracked tag:i])(10);
  int (^back)(void) = erased(4);
  Adder missing = nil;
  printf("%d %d %d %d\n", adders[2](1), back(), either(2)(3), (missing ?: adders[0])(1));
}
