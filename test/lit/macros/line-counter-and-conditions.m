#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
+ (int)a:(int)a b:(int)b { return b - a; }
@end

int main(void) {
  int lines = [A a:__LINE__
#ifdef __OBJC__
                 b:__LINE__ - 1
#else
                 c:0
#endif
  ];
  int count = [A a:__COUNTER__ b:__COUNTER__];
#if __has_feature(objc_instancetype) && defined(__clang__)
  printf("%d %d objc %d\n", lines, count, __builtin_types_compatible_p(A *, NSObject *) == 0);
#endif
}
