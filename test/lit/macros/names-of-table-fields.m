#import <objc/NSObject.h>
#include <stdio.h>

#define name 1
#define types 2
#define function 3
#define object 4
#define pool 5
#define offset 6
#define value 7
@interface A : NSObject @property int v;
@end

@implementation A
@end

int main(void) { @autoreleasepool { printf("%d\n", [A new].v += name); } }
// LEAKS: it never releases what it makes
