// What retainArguments keeps, and for how long; and invocations that are misused.
#import "Inputs/raised.h"

#include <Block_private.h>

@interface Noisy : NSObject
@property(assign) const char *name;
@end
@implementation Noisy
+ (instancetype)named:(const char *)name {
  Noisy *noisy = [[self new] autorelease];
  noisy.name = name;
  return noisy;
}
- (Noisy *)join:(Noisy *)other text:(const char *)text block:(int (^)(void))block {
  printf("%s %s %s %d\n", _name, other.name, text, block());
  return [Noisy named:"result"];
}
- (int)first:(int[4])numbers { return numbers[0]; }
- (void)fail { [NSException raise:@"Inner" format:@"from the method"]; }
- (void)dealloc {
  printf("freed %s\n", _name);
  [super dealloc];
}
@end

static NSInvocation *invocationOf(SEL selector) {
  NSInvocation *call = [NSInvocation invocationWithMethodSignature:[Noisy instanceMethodSignatureForSelector:selector]];
  call.selector = selector;
  return call;
}

static void keepsValues(void) {
  NSInvocation *call;
  @autoreleasepool {
    call = [invocationOf(@selector(join:text:block:)) retain];
    char buffer[] = "text", *text = buffer;
    int captured = 7;
    id other = [Noisy named:"first"], block = ^{ return captured; };
    call.target = [Noisy named:"target"];
    [call setArgument:&other atIndex:2];
    [call setArgument:&text atIndex:3];
    printf("retained: %d", call.argumentsRetained);
    [call retainArguments];
    printf(" %d\n", call.argumentsRetained);
    [call setArgument:&block atIndex:4];
    buffer[0] = 'n';
  }
  @autoreleasepool {
    [call invoke];
  }
  Noisy *result;
  [call getReturnValue:&result];
  printf("still has %s\n", result.name);
  @autoreleasepool {
    id other = [Noisy named:"second"];
    [call setArgument:&other atIndex:2];
  }
  [call release];
}

int main(void) {
  @autoreleasepool {
    keepsValues();

    NSInvocation *call = invocationOf(@selector(first:));
    int numbers[4] = {42}, *pointer = numbers, result = 0;
    [call setArgument:&pointer atIndex:2];
    [call invokeWithTarget:[Noisy named:"last"]];
    [call getReturnValue:&result];
    printf("array: %d, target: %s\n", result, [(Noisy *)call.target name]);
    raised("from the method", ^{ [invocationOf(@selector(fail)) invokeWithTarget:call.target]; });
    [call invokeWithTarget:(id _Nonnull)[NSArray array].firstObject];
    [call getReturnValue:&result];
    printf("nil target: %d\n", result);

    id twice = ^(double value) { return value * 2; };
    NSMethodSignature *types = [NSMethodSignature signatureWithObjCTypes:_Block_signature(twice)];
    NSInvocation *ofBlock = [NSInvocation invocationWithMethodSignature:types];
    double value = 1.25;
    [ofBlock setArgument:&value atIndex:1];
    [ofBlock invokeWithTarget:twice];
    [ofBlock getReturnValue:&value];
    printf("block: %g\n", value);

    raised("past the end", ^{ [call getArgument:pointer atIndex:3]; });
    raised("negative", ^{ [call setArgument:pointer atIndex:-2]; });
    raised("no signature", ^{ invocationOf(@selector(absent)); });
    raised("no selector", ^{ [[NSInvocation invocationWithMethodSignature:call.methodSignature] invokeWithTarget:twice]; });
  }
  return 0;
}
