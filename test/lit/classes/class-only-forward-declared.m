#import <objc/NSObject.h>
#include <stdio.h>

@class Later, Never;
@protocol Unwritten;
static Later *kept;
static Never *never;
static id<Unwritten> other;
@interface Later : NSObject
@end

@implementation Later
@end

@implementation Lonely : NSObject {
  int n;
}
- (int)n {
  return ++n;
}
@end

int main(void) {
  kept = [Later new];
  printf("%d %d\n", kept && !never && !other, [[Lonely new] n]);
}
// LEAKS: it never releases what it makes
