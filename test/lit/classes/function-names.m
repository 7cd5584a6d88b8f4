#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
+ (const char *)y {
  return __PRETTY_FUNCTION__;
}
@end

@implementation A (C)
- (const char *)x:(int)n {
  static const char *name = __func__;
  return name;
}
@end

int main(void) { printf("%s %s\n", [[A new] x:1], [A y]); }
// LEAKS: it never releases what it makes
