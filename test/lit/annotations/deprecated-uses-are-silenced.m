#import <objc/NSObject.h>
#include <stdio.h>

__attribute__((deprecated)) static int old(void) { return 1; }
@interface A : NSObject
+ (int)old __attribute__((deprecated));
@end

@implementation A
+ (int)old {
  return old();
}
@end

int main(void) {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  printf("%d\n", [A old] * old());
#pragma clang diagnostic pop
}
