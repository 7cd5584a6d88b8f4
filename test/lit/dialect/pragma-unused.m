#import <objc/NSObject.h>
// WARNS: a variable that only a pragma calls unused, which gcc does not know
#include <stdio.h>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wundeclared-selector"
__attribute__((overloadable)) static int f(int x) { return x; }
__attribute__((overloadable)) static int f(id x) { return x ? 0 : 1; }
#pragma clang diagnostic pop
typedef enum __attribute__((flag_enum, enum_extensibility(open))) E : int { K __attribute__((swift_name("k"))) = 1 } E;
static int g(int unused, int *__attribute__((noescape)) p) {
#pragma unused(unused)
  int local;
#pragma unused(local)
  __builtin_assume(p);
  return *p;
}
int main(void) { int one = K; printf("%d %d %d\n", f(2), f((id)nil), g(0, &one)); }
