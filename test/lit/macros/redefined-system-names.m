#import <objc/NSObject.h>
#include <stdio.h>

#undef nil
#define nil 0
#define self_of(x) [x self]
#define hash hash
#define init init
@interface A : NSObject
@end

@implementation A
#define SUPER_INIT if (!(self = [super init])) return nil
- (id)init { SUPER_INIT; return self; }
#pragma push_macro("nil")
#undef nil
#define nil 2
+ (int)two { return nil; }
#pragma pop_macro("nil")
@end

int main(void) { printf("%d %d\n", self_of([A new]) != nil, [A two]); }
// LEAKS: it never releases what it makes
