// The portable path and the dispatcher print the same.
// RUN: %cc -O0 -Wall -Werror -DUB_PORTABLE_SEND %s -o %t && %run %t | diff -u %S/portable-path.out -
// RUN: %cc -O2 -Wall -Werror -DUB_PORTABLE_SEND %s -o %t && %run %t | diff -u %S/portable-path.out -
// RUN: %cc %s -o %t && %run %t | diff -u %S/portable-path.out -
// RUN: %unbracket %s -o %t.c
// RUN: clang -DUB_PORTABLE_SEND -Wall -Wextra -Werror -I%build/include -fexceptions -fsyntax-only %t.c
// RUN: gcc -DUB_PORTABLE_SEND -I%build/include -fexceptions -S %t.c -o - | FileCheck %s --implicit-check-not objc_msgSend
// CHECK: ub_look_up
#import <objc/NSObject.h>
#import <objc/runtime.h>
#import <stdarg.h>
#import <stdio.h>

typedef struct {
  long x, y, z;
} Big;
#define ORIGIN (Big){7, 8, 9}

@interface Base : NSObject
- (int)add:(int)a to:(int)b;
- (Big)twice:(Big)big;
- (long double)half:(float)value;
- (const int *)same:(const int *)pointer;
- (int)sum:(int)count, ...;
@end
@implementation Base
- (int)add:(int)a to:(int)b { return a + b; }
- (Big)twice:(Big)big { return (Big){2 * big.x, 2 * big.y, 2 * big.z}; }
- (long double)half:(float)value { return value / 2; }
- (const int *)same:(const int *)pointer { return pointer; }
- (int)sum:(int)count, ... {
  va_list list;
  va_start(list, count);
  int total = 0;
  while (count--)
    total += va_arg(list, int);
  va_end(list);
  return total;
}
@end

@interface Derived : Base
@end
@implementation Derived
+ (void)initialize { puts("initialize"); }
+ (void)take:(int)value {}
- (Big)twice:(Big)big { return [super twice:[super twice:big]]; }
@end

static int resolved(id self, SEL _cmd, int a, int b) { return a * b; }

@interface Relay : NSObject
@property(assign) id target;
@end
@implementation Relay
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  return selector == @selector(add:to:) && class_addMethod(self, selector, (IMP)resolved, "i@:ii");
}
- (id)forwardingTargetForSelector:(SEL)selector {
  printf("target for %s\n", sel_getName(selector));
  return _target;
}
- (void)doesNotRecognizeSelector:(SEL)selector { @throw self; }
@end

static int calls;
static int next(void) { return ++calls; }
static int swizzle(void) { return !!class_replaceMethod([Base class], @selector(add:to:), (IMP)resolved, "i@:ii"); }

int main(void) {
  [Derived take:puts("argument")];
  Base *base = [Base new], *derived = [Derived new], *none = nil;
  struct {
    int bits : 5;
  } field = {-3};
  int array[] = {4, 5};
  printf("arguments: %d %d %d %Lg\n", [base add:field.bits to:1], [base same:array][1], ![base same:0], [base half:3]);
  printf("braces: %ld %ld\n", [base twice:(Big){1, 2, 3}].y, [derived twice:ORIGIN].z);

  const int *kept = [base same:(int[]){next(), 20, 30}];
  const int *other = [base same:(int[]){next(), 50, 60}];
  printf("literals: %d %d\n", kept[2], other[2]);

  int total = [base sum:18, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, field.bits, 'a', next()];
  printf("variadic: %d\n", total);
  total = [none sum:18, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, next()];
  total += [none add:next() to:1];
  printf("nil: %d %ld %Lg %d after %d calls\n", total, [none twice:ORIGIN].z, [none half:1], ![none same:array], calls);

#define TWICE(value) [base add:[base add:value to:1] to:1]
#define EIGHT(value) TWICE(TWICE(TWICE(TWICE(value))))
  printf("nested: %d\n", EIGHT(EIGHT(EIGHT(EIGHT(0)))));
  printf("swizzled by an argument: %d\n", [base add:swizzle() to:5]);

  Relay *first = [Relay new], *second = [Relay new];
  first.target = second;
  second.target = base;
  printf("resolved: %d\n", [(id)first add:3 to:4]);
  printf("forwarded: %ld\n", [(id)first twice:ORIGIN].x);
  second.target = nil;
  @try {
    [(id)first twice:ORIGIN];
  } @catch (id thrown) {
    printf("unrecognized by the second: %d\n", thrown == second);
  }
  [first release];
  [second release];
  [base release];
  [derived release];
}
