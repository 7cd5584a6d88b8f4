#import <objc/NSObject.h>

@interface Leaf : NSObject
@end

@implementation Leaf
- (instancetype)init { return [super init]; }
@end
