// WARNS: a getter's result is qualified
// ONLY: 64-bit
#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject {
  _Atomic int _n;
  volatile int _v;
}
@property _Atomic int n;
@property volatile int v;
@property int (*function)(int);
@property _Complex double z;
@property __int128 wide;
@property SEL action;
@property Class kind;
@end

@implementation A
@end

static int same(int x) { return x; }
int main(void) {
  A *a = [A new];
  a.n = 1;
  a.v = 2;
  a.function = same;
  a.z += 4;
  a.wide |= 5;
  printf("%d %d %d %g %d\n", (int)a.n, a.v, a.function(3), __real__ a.z, (int)a.wide);
}
// LEAKS: it never releases what it makes
