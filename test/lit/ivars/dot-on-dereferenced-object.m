#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject { @public int v; }
@end

@implementation A
@end

int main(void) { A *o = [A new]; (*o).v = 3; printf("%d\n", o->v); }
// LEAKS: it never releases what it makes
