// A proxy is counted like any object, and passes on the questions about what it is.
// FLAGS: -fobjc-arc
#import "Inputs/raised.h"

typedef struct { long a, b, c; } Wide;

@protocol Unanswered
- (Wide)wide:(int)number;
+ (int)onTheClass;
@end

@interface Relay : NSProxy
@property id subject;
@end
@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [_subject methodSignatureForSelector:selector]; }
- (void)forwardInvocation:(NSInvocation *)invocation { [invocation invokeWithTarget:_subject]; }
- (void)dealloc { puts("proxy freed"); }
@end

@interface Sink : NSObject
@end
@implementation Sink
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [NSMethodSignature signatureWithObjCTypes:"v@:i"]; }
- (void)forwardInvocation:(NSInvocation *)invocation {
  int number;
  [invocation getArgument:&number atIndex:2];
  printf("swallowed %s %d\n", sel_getName(invocation.selector), number);
}
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [NSMethodSignature signatureWithObjCTypes:"i@:"]; }
+ (void)forwardInvocation:(NSInvocation *)invocation { [invocation setReturnValue:&(int){12}]; }
@end

int main(void) {
  __weak Relay *weak;
  @autoreleasepool {
    Relay *relay = [Relay alloc];
    weak = relay;
    relay.subject = @"text";
    printf("proxy %d, class %s, string %d, copying %d, length %d, count %d\n", relay.isProxy,
           NSStringFromClass([relay class]).UTF8String, [relay isKindOfClass:[NSString class]],
           [relay conformsToProtocol:@protocol(NSCopying)], [relay respondsToSelector:@selector(length)],
           [relay respondsToSelector:@selector(count)]);
    printf("%s %d %d\n", [[relay performSelector:@selector(uppercaseString)] UTF8String],
           [relay.description hasPrefix:@"<Relay: 0x"], [@[ weak ] containsObject:relay]);
    raised("unknown to the subject", ^{ [(id<Unanswered>)relay wide:1]; });
    raised("bare proxy", ^{ [(id<Unanswered>)[NSProxy alloc] wide:1]; });
    raised("proxy class", ^{ [(Class<Unanswered>)[Relay class] onTheClass]; });
    [(id<Unanswered>)[Sink new] wide:5];
    printf("class message: %d\n", [(Class<Unanswered>)[Sink class] onTheClass]);
  }
  printf("weak is nil: %d\n", weak == nil);
  return 0;
}
