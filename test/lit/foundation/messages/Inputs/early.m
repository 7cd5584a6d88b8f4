#import <Foundation/Foundation.h>

@interface Early : NSObject
@end
@implementation Early
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [NSMethodSignature signatureWithObjCTypes:"v@:"];
}
+ (void)forwardInvocation:(NSInvocation *)invocation { printf("during +load: %s\n", sel_getName(invocation.selector)); }
+ (void)load {
  @autoreleasepool {
    [(id)self removeAllObjects];
  }
}
@end

int main(void) { return 0; }
