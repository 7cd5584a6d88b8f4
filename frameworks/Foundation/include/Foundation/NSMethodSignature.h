// The types of a method's or a block's result and arguments.
#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSMethodSignature : NSObject

// A malformed string raises NSInvalidArgumentException.
+ (nullable NSMethodSignature *)signatureWithObjCTypes:(const char *)types;

@property(readonly) NSUInteger numberOfArguments;
- (const char *)getArgumentTypeAtIndex:(NSUInteger)index;
@property(readonly) NSUInteger frameLength;
@property(readonly) const char *methodReturnType;
@property(readonly) NSUInteger methodReturnLength;
- (BOOL)isOneway;

@end

NS_ASSUME_NONNULL_END
