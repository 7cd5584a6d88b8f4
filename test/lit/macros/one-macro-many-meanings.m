#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject @property int v;
@end

@implementation A
@end

@interface B : NSObject @property double v;
@end

@implementation B
@end

#define V(o) (o).v
int main(void) {
  A *a = [A new]; B *b = [B new]; struct { int v; } s = {4};
  V(a) = 1; V(b) = 2.5;
  printf("%d %g %d", V(a), V(b), V(s));
#undef V
#define V(o) ([o v] + 4)
  printf(" %d\n", V(a));
}
// LEAKS: it never releases what it makes
