// The cost of one message send, with warm caches and manual reference counting.
//
// In each loop a send takes the result of the one before, so the final value counts the sends that were right.
#import <objc/message.h>
#import <objc/runtime.h>

#include "../Stopwatch.h"
#import "Receivers.h"

typedef long (*StepFunction)(id, SEL, long);

static Stepper *plain;
static Stepper *deferring;
static Stepper *variants[StepperVariants];

// The selector is known only at run time, so no compiler can turn this into a direct call.
static long throughDispatcher(long operations) {
  Stepper *receiver = plain;
  SEL selector = stepSelector();
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = ((StepFunction)objc_msgSend)(receiver, selector, value);
  return value;
}

static long toOneClass(long operations) {
  Stepper *receiver = plain;
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = [receiver after:value];
  return value;
}

static long toFourClasses(long operations) {
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = [variants[i & (StepperVariants - 1)] after:value];
  return value;
}

static long toSuper(long operations) {
  Stepper *receiver = deferring;
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = [receiver after:value];
  return value;
}

static long toNil(long operations) {
  // Volatile, or a compiler that tests for nil at the call could lift the test out of the loop.
  Stepper *volatile receiver = absentStepper();
  long value = 0;
  for (long i = 0; i < operations; i++)
    value += [receiver after:value] + 1;
  return value;
}

static long withStructResult(long operations) {
  Stepper *receiver = plain;
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = [receiver spanFrom:value].last;
  return value;
}

// No dispatch at all: the floor for any send that ends in an indirect call.
static long throughCachedImp(long operations) {
  Stepper *receiver = plain;
  SEL selector = stepSelector();
  StepFunction step = (StepFunction)(void (*)(void))[receiver methodForSelector:selector];
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = step(receiver, selector, value);
  return value;
}

int main(void) {
  startIdleThread();
  plain = [Stepper new];
  deferring = [DeferringStepper new];
  for (int i = 0; i < StepperVariants; i++)
    variants[i] = newStepperVariant(i);

  report("call of objc_msgSend", throughDispatcher);
  report("send to one class", toOneClass);
  report("send to four classes in turn", toFourClasses);
  report("send, then send to super", toSuper);
  report("send to nil", toNil);
  report("send with a struct result", withStructResult);
  report("call of a cached IMP", throughCachedImp);

  for (int i = 0; i < StepperVariants; i++)
    [variants[i] release];
  [deferring release];
  [plain release];
  return 0;
}
