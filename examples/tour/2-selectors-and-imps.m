// A selector is a name, made unique. An IMP is a C function. A class maps one to the other, and a send looks it up.
#import <objc/NSObject.h>
#include <objc/message.h>
#include <stdio.h>

@interface Calculator : NSObject
@end

@implementation Calculator
- (int)twice:(int)number { return 2 * number; }
- (int)square:(int)number { return number * number; }
@end

// Every method takes its receiver and its selector first.
typedef int Operation(id self, SEL _cmd, int number);

static int negate(id self, SEL _cmd, int number) { return -number; }

int main(void) {
  Calculator *calculator = [Calculator new];
  SEL twice = sel_registerName("twice:");
  printf("equal names are one pointer: %s\n", twice == @selector(twice:) ? "yes" : "no");

  printf("with brackets: %d\n", [calculator twice:5]);
  printf("without them: %d\n", ((Operation *)objc_msgSend)(calculator, twice, 5));
  Operation *function = (Operation *)[calculator methodForSelector:twice];
  printf("without the look-up: %d\n", function(calculator, twice, 5));

  // The map can change while the program runs.
  method_exchangeImplementations(class_getInstanceMethod([Calculator class], twice),
                                 class_getInstanceMethod([Calculator class], @selector(square:)));
  printf("after an exchange: %d\n", [calculator twice:5]);
  class_replaceMethod([Calculator class], twice, (IMP)negate, "i@:i");
  printf("with a C function in its place: %d\n", [calculator twice:5]);
  return 0;
}
