#import <objc/NSObject.h>
#include <stdio.h>

struct S {
  enum : unsigned char { A, B } kind;
  enum Tag : char { C = 5 } tag;
};
static enum : short { X, Y } state = Y;
int main(void) {
  enum Local : _Bool { No, Yes } l = Yes;
  struct S s = {B, C};
  printf("%zu %d %d %d\n", sizeof s, state, s.tag, l);
}
