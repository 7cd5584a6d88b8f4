#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@interface A_b : NSObject
@end

@implementation A
- (int)b_c {
  return 1;
}
- (int)b:(int)x {
  return x;
}
- (int)b_ {
  return 3;
}
@end

@implementation A_b
- (int)c {
  return 4;
}
@end

int main(void) {
  A *sel_b_ = [A new];
  printf("%d %d %d %d\n", [sel_b_ b_c], [sel_b_ b:2], [sel_b_ b_], [[A_b new] c]);
}
// LEAKS: it never releases what it makes
