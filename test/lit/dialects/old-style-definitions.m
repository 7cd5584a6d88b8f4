// WARNS: clang deprecates definitions without a prototype
#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
+ same:x {
  return x;
}
@end

static int has(o, s)
id o;
SEL s;
{
  return [o respondsToSelector:s];
}
int main(void) { printf("%d %d\n", has([A class], @selector(same:)), [A same:nil] == nil); }
