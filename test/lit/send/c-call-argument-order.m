#import <objc/NSObject.h>
#include <stdio.h>
@interface C : NSObject { int n; } @end
@implementation C
- (int)next { return ++n; }
@end
int main(void) { C *c = [C new]; printf("%d %d %d\n", [c next], [c next], [c next]); }
// LEAKS: it never releases what it makes
