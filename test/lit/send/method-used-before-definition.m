#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
- (int)first {
  return [self later].x + twice(self);
}
static int twice(A *a) { return a ? 2 : 0; }
struct P {
  int x;
};
- (struct P)later {
  return (struct P){5};
}
@end

int main(void) { printf("%d %d\n", [[A new] first], twice([A new])); }
// LEAKS: it never releases what it makes
