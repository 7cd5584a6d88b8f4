#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
+ (int)two { return 2; }
@end

#define SHOW(e) printf("%s:%d", #e, !!(e))
#define OPEN [A
#define CLOSE two]
#define SEL_OF(n) @selector(n##Object:with:)
int main(void) { A *a = [A new]; SHOW([A two] == 2); printf(" "); SHOW(a.hash); puts(OPEN CLOSE == 2 && SEL_OF(set) ? "" : "?"); }
