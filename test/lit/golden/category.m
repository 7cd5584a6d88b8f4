#import <objc/NSObject.h>

@interface NSObject (Answer)
- (int)answer;
@end

@implementation NSObject (Answer)
- (int)answer { return 42; }
@end
