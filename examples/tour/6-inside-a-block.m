// A block is a struct: an object's header, a function, a descriptor, and then the variables that it captured.
#import <Foundation/Foundation.h>

#include <Block_private.h>
#include <objc/runtime.h>
#include <unbracket/callbacks.h>

struct Adder {
  void *isa;
  int flags, reserved;
  int (*invoke)(struct Adder *self, int number);
  void *descriptor;
  int step;
};

static void multiply(void *context, void *result, void *const *arguments) {
  *(int *)result = *(int *)arguments[0] * *(int *)context;
}

int main(void) {
  int step = 10;
  int (^add)(int) = ^(int number) { return number + step; };
  struct Adder *inside = (__bridge struct Adder *)add;
  printf("it is an object of class %s, with the types %s\n", object_getClassName(add), _Block_signature(inside));

  // A call passes the block to its own function, which finds the captures there.
  printf("called: %d, and by hand: %d\n", add(1), inside->invoke(inside, 1));
  inside->step = 20;
  printf("with its capture changed: %d\n", add(1));

  // With the types, a program can call a block that it knows nothing else about.
  int number = 2, result;
  ub_call_block(add, &result, (void *[]){&number});
  printf("through its signature: %d\n", result);

  // And from types and a C function, it can make one.
  int (^scale)(int) = ub_make_block("i@?i", multiply, &step, NULL);
  printf("made at run time: %d\n", scale(7));
  return 0;
}
