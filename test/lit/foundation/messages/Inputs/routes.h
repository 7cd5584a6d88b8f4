// The routes that a generated call takes. On each, the callee must see the expected arguments, exactly once, and the
// caller the expected result.
#import <Foundation/Foundation.h>

#include <Block_private.h>
#include <objc/runtime.h>
#include <unbracket/callbacks.h>

struct Expected {
  void *value;
  size_t size;
  int (*matches)(void *);
};
#define EXPECT(value) {&value, sizeof value, is_##value}

struct Case {
  SEL selector;
  id block;
  void (*send)(id receiver, void *result);
  void (*call)(id block, void *result);
  struct Expected result;
  struct Expected *arguments; // the last has no value
};

enum { MostArguments = 32, LargestValue = 4096 };

static const struct Case *current;
static const char *route;
static int signatures, routes, calls, mismatches;
static _Alignas(16) char received[LargestValue];

static void mismatch(const char *what, int index) {
  mismatches++;
  printf("%s, %s: %s %d of %s\n", sel_getName(current->selector), route, what, index, _Block_signature(current->block));
}

static void *observe(void *const *arguments) {
  calls++;
  for (int index = 0; current->arguments[index].value; index++)
    if (!current->arguments[index].matches(arguments[index]))
      mismatch("argument", index);
  return current->result.value;
}

static void answer(void *skipped, void *result, void *const *arguments) {
  if (skipped && *(SEL *)arguments[1] != current->selector)
    mismatch("selector", 1);
  memcpy(result, observe(arguments + (intptr_t)skipped), current->result.size);
}

@interface Subject : NSObject
@end
@implementation Subject
@end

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

static void begin(const char *name) {
  route = name;
  calls = 0;
  memset(received, 0xa5, sizeof received);
}

static void end(void) {
  routes++;
  if (calls != 1)
    mismatch("calls", calls);
  if (!current->result.matches(received) || received[current->result.size] != (char)0xa5)
    mismatch("result", 0);
}

static void check(const struct Case *test) {
  current = test;
  signatures++;
  Subject *subject = [[Subject new] autorelease];
  void *arguments[MostArguments];
  for (int index = 0; (arguments[index] = test->arguments[index].value); index++)
    ;

  begin("direct send");
  test->send(subject, received);
  end();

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

static int report(void) {
  printf("%d signatures, %d routes each, %d mismatches\n", signatures, routes / signatures, mismatches);
  return mismatches != 0;
}
