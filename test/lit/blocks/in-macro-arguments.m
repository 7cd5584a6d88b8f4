// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

#include <assert.h>
#define TWICE(block) ((block)() + (block)())
#define ONCE(...)                                                                                                      \
  do {                                                                                                                 \
    static int done;                                                                                                   \
    void (^body)(void) = ^{                                                                                            \
      __VA_ARGS__;                                                                                                     \
    };                                                                                                                 \
    if (!done++)                                                                                                       \
      body();                                                                                                          \
  } while (0)
#define LARGER(a, b)                                                                                                   \
  ({                                                                                                                   \
    __typeof__(a) x = (a);                                                                                             \
    __typeof__(b) y = (b);                                                                                             \
    x > y ? x : y;                                                                                                     \
  })
static void run(void) {
  Tracked *t = [Tracked tag:3];
  printf("%d\n", TWICE(^{
           static int own;
           return t.tag + own++;
         }));
  for (int i = 0; i < 2; i++)
    ONCE(printf("%d %d\n", i, t.tag));
  assert(^{
    return t.tag;
  }() == 3);
  printf("%d\n", LARGER(
                     ^{
                       return t.tag;
                     }(),
                     ^{
                       return LARGER(t.tag, 5);
                     }()));
}
