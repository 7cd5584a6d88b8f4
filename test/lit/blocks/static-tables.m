// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

static const struct {
  const char *name;
  int (^apply)(int);
} table[] = {{"twice", ^(int x){
                  return 2 * x;
}
}
, {
  "negate", ^(int x) {
    return -x;
  }
}
}
;
static int (^const square)(int) = ^(int x) {
  return x * x;
};
static void run(void) {
  static int calls;
  static int (^local[])(void) = {^{
      return ++calls;
}
, ^{
  static int own = 10;
  return own++;
}
}
;
for (int i = 0; i < 2; i++)
  printf("%s %d %d\n", table[i].name, table[i].apply(square(3)), local[i]());
}
