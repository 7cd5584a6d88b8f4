#import <objc/NSObject.h>
#include <stdio.h>

#include <stdlib.h>
@interface A : NSObject
+ (void)die __attribute__((noreturn));
@end

@implementation A
+ (void)die { exit(1); }
+ (int)check:(int)n { if (n) return n; [self die]; }
@end

int main(void) { printf("%d\n", [A check:1]); }
