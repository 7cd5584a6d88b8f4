// The routes of send/Inputs/routes.h that take a call apart, and so need Foundation.
#import <Foundation/Foundation.h>

#include <unbracket/callbacks.h>

static void answer(void *skipped, void *result, void *const *arguments) {
  if (skipped && *(SEL *)arguments[1] != current->selector)
    mismatch("selector", 1);
  memcpy(result, observe(arguments + (intptr_t)skipped), current->result.size);
}

@interface Scripted : NSObject
@end
@implementation Scripted
@end

// It reads the invocation and does not invoke it, so that an error on the way in cannot cancel one on the way out.
@interface Reader : NSProxy
@end
@implementation Reader
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [Subject instanceMethodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  static _Alignas(16) char values[MostArguments][LargestValue];
  void *arguments[MostArguments];
  for (NSUInteger index = 2; index < invocation.methodSignature.numberOfArguments; index++)
    [invocation getArgument:arguments[index - 2] = values[index - 2] atIndex:index];
  [invocation setReturnValue:observe(arguments)];
}
@end

static void check_more(const struct Case *test, Subject *subject) {
  void *arguments[MostArguments];
  for (int index = 0; (arguments[index] = test->arguments[index].value); index++)
    ;

  begin("invocation");
  NSInvocation *invocation =
      [NSInvocation invocationWithMethodSignature:[subject methodSignatureForSelector:test->selector]];
  invocation.selector = test->selector;
  for (int index = 0; arguments[index]; index++)
    [invocation setArgument:arguments[index] atIndex:index + 2];
  [invocation invokeWithTarget:subject];
  [invocation getReturnValue:received];
  end();

  begin("forwarded send");
  test->send([[Reader alloc] autorelease], received);
  end();

  begin("run-time block");
  test->call([ub_make_block(_Block_signature(test->block), answer, NULL, NULL) autorelease], received);
  end();

  begin("run-time method");
  const char *types = method_getTypeEncoding(class_getInstanceMethod([Subject class], test->selector));
  class_addMethod([Scripted class], test->selector, ub_make_imp(types, answer, (void *)2, NULL), types);
  test->send([[Scripted new] autorelease], received);
  end();

  begin("block called through its signature");
  ub_call_block(test->block, received, arguments);
  end();
}
