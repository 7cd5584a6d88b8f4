#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@property int v;
@end

typedef struct {
  long a[4];
} Big;
@implementation A
- (Big)big {
  return (Big){{0}};
}
- (void)nothing {
  return [self setV:1];
}
@end

int main(void) {
  A *a = [A new], *only = a;
  [a big];
  (void)a.v;
  a.v++, a.v = 2;
  a ? (void)(a.v = 1) : (void)0;
  only.v = a.v = 3;
  for (; a.v; a.v--)
    [a big];
  puts(a.v ? "?" : "ok");
}
// LEAKS: it never releases what it makes
