// Whatever the frames between a throw and its handler look like, their cleanups run and the caller's values survive.
// Each shape is thrown through more than once, since the runtime remembers what it read of a frame.
#import <objc/NSObject.h>
#include <stdio.h>
#include <stdlib.h>

#define APART __attribute__((noinline))
#define NOTED __attribute__((cleanup(note)))

static id error;
static long noted;
static volatile long seed = 3, one = 1;

static void note(long *value) { noted += *value; }

APART static long fail(long a, long b, long c, long d, long e, long f, long g, long h) {
  if (one)
    @throw error;
  return a + b + c + d + e + f + g + h;
}

APART static long argumentsOnTheStack(void) {
  NOTED long kept = seed;
  return fail(1, 2, 3, 4, 5, 6, kept, seed) + 1;
}

APART static long everyRegisterInUse(void) {
  long a = seed, b = seed * 5, c = seed * 7, d = seed * 11, e = seed * 13, f = seed * 17;
  return argumentsOnTheStack() * a + fail(a, b, c, d, e, f, 0, 0) * b * c * d * e * f;
}

APART static long variableSize(void) {
  volatile char bytes[seed * 100];
  NOTED long kept = bytes[0] = 10;
  return everyRegisterInUse() + bytes[0];
}

APART static long overAligned(void) {
  _Alignas(128) volatile char line[128];
  volatile char bytes[seed];
  NOTED long kept = line[0] = bytes[0] = 100;
  return variableSize() + line[0];
}

APART static long large(void) {
  volatile char bytes[300000];
  if (!one)
    return 0;
  bytes[0] = 1;
  return fail(0, 0, 0, 0, 0, 0, 0, 0) + bytes[0];
}

static int compare(const void *left, const void *right) { return (int)variableSize(); }

APART static long throughTheCLibrary(void) {
  int numbers[] = {2, 1};
  qsort(numbers, 2, sizeof *numbers, compare);
  return numbers[0];
}

APART static void run(const char *name, long (*shape)(void)) {
  long a = seed, b = seed * 2, c = seed * 3, d = seed * 4, caught = 0;
  noted = 0;
  for (int round = 0; round < 3; round++) {
    @try {
      shape();
    } @catch (NSObject *thrown) {
      caught += thrown == error;
    }
  }
  printf("%s: caught %ld, noted %ld, kept %ld %ld %ld %ld\n", name, caught, noted, a, b, c, d);
}

int main(void) {
  error = [NSObject new];
  run("arguments on the stack", argumentsOnTheStack);
  run("every register in use", everyRegisterInUse);
  run("variable size", variableSize);
  run("over-aligned", overAligned);
  run("large", large);
  run("through the C library", throughTheCLibrary);
  printf("references: %lu\n", (unsigned long)[error retainCount]);
  [error release];
  return 0;
}
