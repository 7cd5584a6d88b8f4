// The root class, and the protocols for copying.
#import <Foundation/NSObjCRuntime.h>
#import <objc/NSObject.h>

typedef struct _NSZone NSZone;

NS_ASSUME_NONNULL_BEGIN

@protocol NSCopying
- (id)copyWithZone:(nullable NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(nullable NSZone *)zone;
@end

@interface NSObject (NSForwarding)
+ (NSMethodSignature *_Null_unspecified)instanceMethodSignatureForSelector:(SEL)selector;
- (NSMethodSignature *_Null_unspecified)methodSignatureForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;
@end

NS_ASSUME_NONNULL_END
