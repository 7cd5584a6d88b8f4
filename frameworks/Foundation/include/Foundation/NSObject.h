// The root class, and the protocols for copying and coding.
#import <Foundation/NSObjCRuntime.h>
#import <objc/NSObject.h>

@class NSCoder;
typedef struct _NSZone NSZone;

NS_ASSUME_NONNULL_BEGIN

@protocol NSCopying
- (id)copyWithZone:(nullable NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(nullable NSZone *)zone;
@end

@protocol NSCoding
- (void)encodeWithCoder:(NSCoder *)coder;
- (nullable instancetype)initWithCoder:(NSCoder *)coder;
@end

@protocol NSSecureCoding <NSCoding>
@property(class, readonly) BOOL supportsSecureCoding;
@end

@interface NSObject (NSForwarding)
+ (NSMethodSignature *_Null_unspecified)instanceMethodSignatureForSelector:(SEL)selector;
- (NSMethodSignature *_Null_unspecified)methodSignatureForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;
@end

NS_ASSUME_NONNULL_END
