#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@property(direct) int v;
- (int)three __attribute__((objc_direct));
@end

@implementation A
- (int)three { return 3; }
@end

int main(void) { A *a = [A new]; a.v = 4; printf("%d %d\n", [a three], a.v); }
// LEAKS: it never releases what it makes
