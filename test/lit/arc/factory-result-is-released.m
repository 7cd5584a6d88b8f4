// A result whose type clang adjusts after retaining it is still handed over, and an assertion may load a weak variable.
// FLAGS: -fobjc-arc
#import <objc/NSObject.h>
#include <assert.h>
#include <stdio.h>

static int live;
@interface Item : NSObject
@end
@implementation Item
+ (instancetype)item { return [[self alloc] init]; }
+ (instancetype)pooledItem {
  @autoreleasepool {
    return [self item];
  }
}
- (instancetype)init { return ++live, [super init]; }
- (void)dealloc { --live; }
@end

int main(void) {
  __weak Item *seen;
  @autoreleasepool {
    Item *first = [Item item], *second = [Item pooledItem];
    seen = second;
    assert(seen != first && seen != nil);
    printf("%d\n", live);
  }
  printf("%d %d\n", live, seen == nil);
  return 0;
}
