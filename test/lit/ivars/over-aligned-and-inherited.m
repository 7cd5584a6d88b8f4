#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject {
@public
  char c;
  _Alignas(64) char line[64];
}
@end

@implementation A
@end

typedef double Wide __attribute__((vector_size(32)));
@interface B : A {
@public
  char d;
  Wide w;
}
@end

@implementation B
@end

int main(void) {
  size_t a = 0, w = 0;
  B *b;
  for (int i = 0; i < 20; i++) {
    b = [B new];
    a |= (size_t)b->line % 64;
    w |= (size_t)&b->w % __alignof__(Wide);
  }
  b->w += 2;
  printf("%zu %zu %g\n", a, w, b->w[3]);
}
// LEAKS: it never releases what it makes
