// A send, stored as data.
#import <Foundation/NSMethodSignature.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSInvocation : NSObject

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature;
@property(readonly, retain) NSMethodSignature *methodSignature;

// From now on, objects are retained, and blocks and C strings copied. That goes for the target and the result too.
- (void)retainArguments;
@property(readonly) BOOL argumentsRetained;

@property(nullable, assign) id target;
@property SEL selector;
- (void)getArgument:(void *)buffer atIndex:(NSInteger)index;
- (void)setArgument:(void *)buffer atIndex:(NSInteger)index;
- (void)getReturnValue:(void *)buffer;
- (void)setReturnValue:(void *)buffer;

// With a block's signature, the target is the block to call.
- (void)invoke;
- (void)invokeWithTarget:(id)target;
- (void)invokeUsingIMP:(IMP)function;

@end

NS_ASSUME_NONNULL_END
