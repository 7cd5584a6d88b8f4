#import <objc/NSObject.h>

@interface Counter : NSObject {
  int _count;
}
@end

@implementation Counter
+ (int)limit { return 10; }
- (int)next { return ++_count; }
@end
