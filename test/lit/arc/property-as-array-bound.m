// FLAGS: -fobjc-arc
#import <objc/NSObject.h>
#include <stdio.h>
@interface T : NSObject @property int count; @end
@implementation T @end
int main(void) { T *t = [T new]; t.count = 2; __weak T *w = t; int a[t.count], b[w.count]; printf("%zu\n", (sizeof a + sizeof b) / 2); }
