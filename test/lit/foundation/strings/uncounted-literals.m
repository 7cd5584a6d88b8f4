// Counting a string literal does nothing, until a program replaces one of the methods.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

static int retains;
static id countingRetain(id self, SEL _cmd) {
  retains++;
  return self;
}

int main(void) {
  NSString *literal = @"literal";
  for (int step = 0; step < 3; step++)
    [literal release];
  printf("%s %d\n", literal.UTF8String, [[literal retain] retainCount] == NSUIntegerMax);

  IMP original = class_replaceMethod(object_getClass(literal), @selector(retain), (IMP)countingRetain, "@@:");
  [[[NSArray alloc] initWithObjects:literal, nil] release];
  [literal retain];
  class_replaceMethod(object_getClass(literal), @selector(retain), original, "@@:");
  [literal retain];
  printf("%d\n", retains);
}
