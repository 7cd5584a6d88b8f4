// ONLY: 64-bit
#import <objc/NSObject.h>
#include <stdio.h>

typedef struct {
  long a[9];
} Big;
@interface A : NSObject
- (Big)big;
- (long double)x;
- (_Complex long double)c;
- (__int128)w;
- (_Complex float)f;
@end

int main(void) {
  A *a = nil;
  printf("%ld %Lg %Lg %d %g\n", [a big].a[8], [a x], __imag__[a c], (int)([a w] >> 64), __imag__[a f]);
}
