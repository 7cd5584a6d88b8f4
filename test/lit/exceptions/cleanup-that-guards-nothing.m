// gcc 12 at -O0 would crash on this: one cleanup guards only a call that it later finds cannot throw, and the pool's
// scope holds structs.
#import <objc/NSObject.h>
#include <stdio.h>

typedef struct {
  short first;
  int rest[2];
} Record;

@interface Adder : NSObject
@end
@implementation Adder
+ (Record)record:(int)value {
  return (Record){1, {value, value}};
}
+ (int)add:(Record)left to:(Record)right and:(Record)last {
  return left.rest[0] + right.rest[1] + last.first;
}
@end

static inline int same(int value) { return value; }
static void report(int *tag) { printf("left %d\n", *tag); }

int main(void) {
  int sum;
  @autoreleasepool {
    sum = [Adder add:[Adder record:2] to:[Adder record:3] and:[Adder record:4]];
  }
  for (int round = 0; round < 2; round++) {
    __attribute__((cleanup(report))) int tag = round;
    sum = same(sum);
  }
  printf("%d\n", sum);
}
