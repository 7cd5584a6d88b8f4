#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject {
  double v;
}
@end

@implementation A
- (double)v {
  return v;
}
- (void)setV:(double)x {
  v = x;
}
- (int)setOnly:(int)x {
  v = x;
  return 9;
}
+ (Class)me {
  return self;
}
+ (int)one {
  return 1;
}
+ (int)viaSelf {
  return self.one;
}
@end

@interface B : A
@end

@implementation B
- (double)bump {
  return super.v++;
}
@end

int main(void) {
  B *b = [B new];
  int r = (b.only = 2);
  b.v = (b.v) * 1;
  (b.v) = b.bump + 1;
  printf("%g %d %d\n", b.v, r, B.viaSelf);
}
// LEAKS: it never releases what it makes
