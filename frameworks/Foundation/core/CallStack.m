#import "core/CallStack.h"

#import <Foundation/Foundation.h>

NSArray<NSNumber *> *UBCallStackAddresses(const UBCallStack *stack) {
  NSMutableArray *addresses = stack ? [NSMutableArray array] : nil;
  for (int index = 0; stack && index < stack->depth; index++)
    [addresses addObject:@((uintptr_t)stack->addresses[index])];
  return addresses;
}

NSArray<NSString *> *UBCallStackSymbols(const UBCallStack *stack) {
  char **symbols = stack ? backtrace_symbols(stack->addresses, stack->depth) : NULL;
  NSMutableArray *lines = symbols ? [NSMutableArray array] : nil;
  for (int index = 0; symbols && index < stack->depth; index++)
    [lines addObject:[NSString stringWithFormat:@"%-3d %s", index, symbols[index]]];
  free(symbols);
  return lines;
}
