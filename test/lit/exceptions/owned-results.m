// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

typedef struct {
  Tracked *t;
  double pad[4];
} Big;
static Tracked *object(int how) {
  @synchronized([Tracked class]) {
    @autoreleasepool {
      @try {
        Tracked *t = [Tracked tag:how];
        if (how == 1)
          return t;
        if (how == 2)
          @throw t;
        return [Tracked new];
      } @catch (Tracked *e) {
        return e;
      } @finally {
        if (how == 3)
          return [Tracked tag:30];
      }
    }
  }
}
static Big big(void) {
  @autoreleasepool {
    @try {
      return (Big){[Tracked tag : 4], { 0 }};
    } @finally {
      puts("big");
    }
  }
}
static int (^block(int n))(void) {
  @try {
    return ^{
      return n;
    };
  } @finally {
    n = 0;
  }
}
static int constant(void) {
  @try {
    return 6;
  } @finally {
  }
}
static void nothing(void) {
  @try {
    return (void)puts("void");
  } @finally {
  }
}
static void run(void) {
  for (int i = 1; i < 4; i++)
    printf("%d\n", object(i).tag);
  printf("%d\n", big().t.tag);
  printf("%d %d\n", block(5)(), constant());
  nothing();
}
