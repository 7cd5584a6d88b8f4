#import <objc/NSObject.h>
#include <stdio.h>

#define var __auto_type
#define keep autoreleasepool {} int
#define keypath(o, p) (((void)(0 && ((void)o.p, 0)), #p))
#define value(x) (x + 1)
@interface A : NSObject @property int value;
@end

@implementation A
@end

int main(void) { var a = [A new]; @keep n = 3; a.value = value(n); printf("%d %d\n", n + (*keypath(a, value) != 'v'), a.value); }
// LEAKS: it never releases what it makes
