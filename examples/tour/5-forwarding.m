// A message that finds no method has three more chances before it becomes an exception.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

@interface Clerk : NSObject
@end

@interface Clerk (Unimplemented)
- (int)answer;
- (NSString *)uppercaseString;
- (double)half:(double)number;
- (void)dance;
@end

@implementation Clerk

// First, the class may add the method.
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  if (selector != @selector(answer))
    return NO;
  return class_addMethod(self, selector, imp_implementationWithBlock(^(id clerk) { return 42; }), "i@:");
}

// Second, the object may name another receiver.
- (id)forwardingTargetForSelector:(SEL)selector {
  return selector == @selector(uppercaseString) ? @"a colleague" : nil;
}

// Third, if it can tell the types, it gets the whole send as an invocation.
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  if (selector == @selector(half:))
    return [NSMethodSignature signatureWithObjCTypes:"d@:d"];
  return [super methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  double number;
  [invocation getArgument:&number atIndex:2];
  number /= 2;
  [invocation setReturnValue:&number];
}

@end

int main(void) {
  @autoreleasepool {
    Clerk *clerk = [Clerk new];
    printf("resolved: %d\n", [clerk answer]);
    printf("redirected: %s\n", [clerk uppercaseString].UTF8String);
    printf("forwarded: %g\n", [clerk half:5]);
    @try {
      [clerk dance];
    } @catch (NSException *exception) {
      printf("refused: %s\n", exception.name.UTF8String);
    }
  }
  return 0;
}
