// FLAGS: -fobjc-arc
// WARNS: each compiler knows only one of the two pragmas that turn off fusing
// Hints are dropped or passed on, and what only gcc would obey is hidden from it.
#import <Foundation/Foundation.h>
#include <limits.h>

#define HOOK absentHook
#define QUIET __attribute__((annotate("quiet")))
void absentHook(void);
#pragma weak HOOK
#pragma comment(lib, "m")
#pragma STDC FENV_ACCESS OFF
#pragma float_control(precise, on, push)
#pragma float_control(pop)
#pragma clang section text=""
#pragma clang optimize off
#pragma GCC optimize("fast-math")
#pragma clang attribute push(QUIET, apply_to = function)
static int isNumber(double value) { return value == value; }
#pragma clang attribute pop
#pragma clang optimize on

static double unfused(double a, double b, double c) {
#pragma STDC FP_CONTRACT OFF
  return a * b + c;
}

int main(void) {
  volatile double zero = 0, third = 1.0 / 3;
  int sum = 0;
#pragma omp parallel for
  for (int index = 0; index < 4; ++index)
    sum += index;
#pragma GCC unroll 2
  for (int index = 0; index < 4; ++index)
    sum += index;
  for (NSNumber *number in @[ @1, @2 ])
    sum += number.intValue;
#pragma clang loop unroll(enable)
  while (sum < 20)
    ++sum;
  printf("%d %d %d %g\n", absentHook != NULL, isNumber(zero / zero), sum, unfused(third, 3, -1));
}
