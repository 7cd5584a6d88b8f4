// The root class of objects that stand in for others.
#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

NS_ROOT_CLASS
@interface NSProxy <NSObject> {
  Class isa;
}

+ (id)alloc;
+ (id)allocWithZone:(nullable NSZone *)zone;
+ (Class)class;
+ (BOOL)respondsToSelector:(SEL)selector;
- (void)dealloc;

// A subclass overrides both.
- (nullable NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;

@property(readonly, copy) NSString *description;
@property(readonly, copy) NSString *debugDescription;

@end

NS_ASSUME_NONNULL_END
