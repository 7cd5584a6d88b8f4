// FLAGS: -fobjc-arc
#import <objc/NSObject.h>

@interface Box : NSObject
@end

@implementation Box {
  id _item;
}
- (instancetype)initWithItem:(id)item {
  if ((self = [super init]))
    _item = item;
  return self;
}
@end
