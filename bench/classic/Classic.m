// The four ways to call a method that Objective-C programmers have always compared.
#include "../Stopwatch.h"
#import "Callees.h"

static Successor *successor;

static long callCachedImp(long operations) {
  Successor *receiver = successor;
  long (*after)(id, SEL, long) = (long (*)(id, SEL, long))(void (*)(void))[receiver methodForSelector:@selector(after:)];
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = after(receiver, @selector(after:), value);
  return value;
}

static long sendMessage(long operations) {
  Successor *receiver = successor;
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = [receiver after:value];
  return value;
}

static long invoke(long operations) {
  long value = 0;
  @autoreleasepool {
    NSMethodSignature *signature = [successor methodSignatureForSelector:@selector(after:)];
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    [invocation setTarget:successor];
    [invocation setSelector:@selector(after:)];
    for (long i = 0; i < operations; i++) {
      [invocation setArgument:&value atIndex:2];
      [invocation invoke];
      [invocation getReturnValue:&value];
    }
  }
  return value;
}

int main(void) {
  startIdleThread();
  successor = [Successor new];
  report("cached IMP", callCachedImp);
  report("C++ virtual call", callVirtually);
  report("message send", sendMessage);
  report("NSInvocation, with argument and result", invoke);
  [successor release];
  return 0;
}
