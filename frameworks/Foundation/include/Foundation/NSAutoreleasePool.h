// An autorelease pool as an object, for code that counts by hand.
#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_ARC_UNAVAILABLE
@interface NSAutoreleasePool : NSObject
+ (void)addObject:(id)object;
- (void)addObject:(id)object;
- (void)drain;
@end

NS_ASSUME_NONNULL_END
