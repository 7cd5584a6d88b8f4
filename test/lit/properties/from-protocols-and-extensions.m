#import <objc/NSObject.h>
#include <stdio.h>

@protocol P
@property int p;
@optional
@property int absent;
@end

@interface A : NSObject <P>
@property(readonly) int r;
@property(class) int shared;
@end

@interface A () {
  int hidden;
}
@property(readwrite) int r;
@end

static int shared;
@implementation A
@synthesize p = hidden;
+ (int)shared {
  return shared;
}
+ (void)setShared:(int)v {
  shared = v;
}
@end

int main(void) {
  A *a = A.new;
  id<P> p = a;
  p.p = 1;
  a.r = 2;
  A.shared += 3;
  for (a.p = 1; a.p < 4; a.p++) {
  }
  printf("%d %d %d %d\n", a.p - 3, a.r, A.shared, p.p);
}
