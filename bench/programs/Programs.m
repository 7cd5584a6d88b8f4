#import "Programs.h"

#include "../Stopwatch.h"

static long repeat(BOOL (*program)(void), long operations) {
  long right = 0;
  for (long i = 0; i < operations; i++) {
    @autoreleasepool {
      right += program();
    }
  }
  return right;
}

static long calculus(long operations) { return repeat(differentiate, operations); }
static long concordance(long operations) { return repeat(buildConcordance, operations); }

int main(void) {
  startIdleThread();
  report("symbolic differentiation", calculus);
  report("concordance of a text", concordance);
  return 0;
}
