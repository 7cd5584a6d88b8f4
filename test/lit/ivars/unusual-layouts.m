#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject {
@public
  unsigned a : 3, : 0;
  int b : 2;
  struct {
    int x;
    union {
      int y;
      float z;
    };
  } s;
  char wide __attribute__((aligned(16)));
  enum { Off, On = 9 } state;
  struct Node {
    int v;
  } node, *next;
}
@end

@implementation A
@end

int main(void) {
  A *o = [A new];
  struct Node n = {3};
  o->a = 5;
  o->b = -1;
  o->s.y = 7;
  o->state = On;
  o->next = &n;
  printf("%d %d %d %d %d %d\n", o->a, o->b, o->s.y, (int)((size_t)&o->wide % 16), o->state, o->next->v);
}
// LEAKS: it never releases what it makes
