#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject {
  char text[4];
  const int fixed;
  int n;
  __typeof__(1.0) real;
  struct {
    int q;
  } list[2];
}
@end

@implementation A
- (void)show {
  static const int size = sizeof text;
  __typeof__(real) r = 0;
  __typeof__(list[0]) e = {1};
  n = 2;
  {
    A *other = self;
    int self_ = other->n;
    printf("%d %zu %d %d\n", size, sizeof r, self_ + fixed, e.q);
  }
}
@end

int main(void) { [[A new] show]; }
// LEAKS: it never releases what it makes
