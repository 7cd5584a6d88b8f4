// WARNS: it converts a product and an address to _Bool
#import <objc/NSObject.h>
#include <stdarg.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
+ (int)flag:(_Bool)b {
  return b;
}
+ (id)me {
  return self;
}
+ (int)byte:(unsigned char)c {
  return c;
}
+ (double)real:(int)n, ... {
  va_list l;
  va_start(l, n);
  double d = va_arg(l, double);
  va_end(l);
  return d;
}
@end

int main(void) {
  struct {
    unsigned b : 3;
  } s = {0};
  int n = 300;
  float f = 1.5f;
  printf("%d %d %g %d %d\n", [[A me] flag:n * 0.001], [[A me] byte:n], [[A me] real:0, ++f], [[A me] flag:&n],
         [[A me] byte:--s.b]);
}
