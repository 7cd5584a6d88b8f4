#import <objc/NSObject.h>

@interface Counter : NSObject {
  int _count;
}
@end

@implementation Counter
- (void)passTo:(Counter *)other {
  {
    Counter *self = other;
    self->_count = _count;
  }
}
@end
