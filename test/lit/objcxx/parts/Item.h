// An object that says when it dies.
#import <Foundation/Foundation.h>
#include <cstdio>

@interface Item : NSObject {
@public
  int _level;
}
@property int tag;
@property(getter=isOpen) BOOL open;
@property Item *next;
+ (instancetype)tagged:(int)tag NS_RETURNS_RETAINED;
@end

@implementation Item
+ (instancetype)tagged:(int)tag {
  Item *item = [self new];
  item.tag = tag;
  return item;
}
- (NSString *)description {
  return [NSString stringWithFormat:@"item%d", _tag];
}
- (void)dealloc {
  printf("-%d ", _tag);
}
@end
