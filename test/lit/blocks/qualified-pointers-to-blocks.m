// FLAGS: -fobjc-arc
// ONLY: 64-bit
#import "../arc/parts/tracked.h"

typedef void (^B)(void);
static void a(void (^*p)(void)) {}
static void b(void (^const *p)(void), void (^__strong q[])(int), int (* (^r)(void))(int),
              void (^_Nullable __strong *_Nonnull s)(void)) {}
static void run(void) {
  void (^__strong x)(void) = ^{
  };
  void (^__strong *p)(void) = &x;
  void (^__weak w[2])(void);
  (*p)();
  a(0);
  b(0, 0, 0, (void (^__strong *)(void))p);
  printf("%zu\n", sizeof(void (^[3])(void)) + !w[0]);
}
