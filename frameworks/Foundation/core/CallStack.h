// The innermost frames of a thread's stack.
#import <Foundation/NSArray.h>
#import <Foundation/NSValue.h>

#include <execinfo.h>

enum { UBDeepestCallStack = 64 };

typedef struct UBCallStack {
  int depth;
  void *addresses[UBDeepestCallStack];
} UBCallStack;

// The first frame is that of the function that calls this.
static inline __attribute__((always_inline)) void UBRecordCallStack(UBCallStack *stack) {
  stack->depth = backtrace(stack->addresses, UBDeepestCallStack);
}

// Nil for a null stack.
NSArray<NSNumber *> *UBCallStackAddresses(const UBCallStack *stack);
NSArray<NSString *> *UBCallStackSymbols(const UBCallStack *stack);
