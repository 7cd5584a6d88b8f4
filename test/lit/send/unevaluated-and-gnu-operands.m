#import <objc/NSObject.h>
#include <stdio.h>

static int calls;
@interface A : NSObject
@end

@implementation A
+ (double)real {
  return ++calls;
}
+ (id)me {
  return self;
}
+ (int)add:(int)n {
  return n + 1;
}
@end

int main(void) {
  static const int size = sizeof([[A me] real]);
  __typeof__([[A me] real]) d = 3;
  int vla[[[A me] add:1]];
  printf("%d %d %d", size, _Generic([[A me] real], double: 1, default: 0), [([A me] ?: nil) add:({
                                                                                              int t = d;
                                                                                              t - 1;
                                                                                            })]);
  printf(" %g %zu\n", [A real], sizeof vla / sizeof *vla);
}
