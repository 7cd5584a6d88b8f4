// FLAGS: -fobjc-arc
#import <objc/NSObject.h>
#include <stdio.h>
static void leave(void (^__strong *block)(void)) { (*block)(); }
static void other(void (^const *p)(void), void (^__strong q[])(int), void (^_Nullable __strong *_Nonnull s)(void)) { }
int main(void) { void (^b)(void) = ^{ puts("ran"); }; leave((void (^__strong *)(void))&b); other(0, 0, &b); }
