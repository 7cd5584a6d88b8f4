#import <objc/NSObject.h>

@interface Door : NSObject
@end

@interface Door () {
  BOOL _open;
}
@end

@implementation Door
- (void)open { _open = YES; }
@end
