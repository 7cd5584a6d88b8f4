#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject {
@public
  struct {
    int x, y;
  } point, *last;
  enum { No, Yes } on : 1;
  union {
    int i;
    float f;
  } u;
}
@end

@implementation A
@end

int main(void) {
  A *a = [A new];
  a->last = &a->point;
  a->on = Yes;
  a->last->y = 2;
  __typeof__(a->point) copy = a->point;
  printf("%d %d\n", a->on, copy.y);
}
// LEAKS: it never releases what it makes
