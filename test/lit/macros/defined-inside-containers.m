#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject {
#define ONE 1
  int v[ONE];
}
#define TWO 2
enum { Three = 3 };
extern int global;
typedef int Inner;
- (Inner)v;
@end

@protocol P
#define ZERO 0
@end

int global = ZERO;
@implementation A
- (Inner)v { return TWO; }
#undef ONE
#define ONE 7
@end

int main(void) { printf("%d %d %d\n", ONE - 6 + global, [[A new] v], Three); }
// LEAKS: it never releases what it makes
