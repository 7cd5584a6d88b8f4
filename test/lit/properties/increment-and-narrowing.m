#import <objc/NSObject.h>
#include <stdio.h>

typedef struct {
  long a, b, c;
} Triple;
@interface A : NSObject {
  unsigned _bits : 2;
}
@property unsigned char byte;
@property(getter=isOn, setter=turn:) _Bool on;
@property const char *text;
@property Triple triple;
@property(nonatomic) unsigned bits;
@property long double real;
@end

@implementation A
@end

int main(void) {
  A *a = [A new];
  a.byte--;
  int old = a.byte++;
  a.on += 2;
  a.text = "123";
  a.text++;
  a.triple = (Triple){1, 2, 4};
  a.bits = 6;
  a.real = a.byte + 3;
  printf("%d %d %d %d %ld %d %Lg\n", old, a.byte, a.on, *a.text == '2', a.triple.c, a.bits, a.real);
}
// LEAKS: it never releases what it makes
