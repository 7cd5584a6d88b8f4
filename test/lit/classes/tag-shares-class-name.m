#import <objc/NSObject.h>
#include <stdio.h>

struct Point {
  int x;
};
@interface Point : NSObject {
@public
  struct Point p;
}
@end

@implementation Point
- (int)get {
  return p.x + 1;
}
@end

int main(void) {
  Point *o = [Point new];
  o->p.x = 1;
  printf("%d %d\n", o->p.x, [o get]);
}
// LEAKS: it never releases what it makes
