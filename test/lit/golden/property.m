#import <objc/NSObject.h>

@interface Person : NSObject
@property(nonatomic) int age;
@property(retain) Person *partner;
@end

@implementation Person
@end
