// Optimised code reads -count and -length from an ivar, but only while the method is the class's own.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

static NSUInteger seven(id self, SEL _cmd) { return 7; }

int main(void) {
  // Replaced before the class is first used.
  method_setImplementation(class_getInstanceMethod(objc_getClass("UBData"), @selector(length)), (IMP)seven);
  NSData *data = [NSData dataWithBytes:"abc" length:3], *none = nil;
  NSMutableData *growing = [NSMutableData dataWithLength:2];
  NSArray *fixed = @[ @1, @2 ];
  NSMutableArray *list = [fixed mutableCopy];
  [list addObject:@3];
  [growing increaseLengthBy:3];
  printf("%d %d %d %d %d\n", (int)data.length, (int)none.length, (int)growing.length, (int)fixed.count, (int)list.count);

  IMP original = class_replaceMethod(object_getClass(list), @selector(count), (IMP)seven, "Q@:");
  Class subclass = objc_allocateClassPair(object_getClass(growing), "Longer", 0);
  class_addMethod(subclass, @selector(length), (IMP)seven, "Q@:");
  objc_registerClassPair(subclass);
  object_setClass(growing, subclass);
  printf("%d %d %d\n", (int)list.count, (int)fixed.count, (int)growing.length);

  class_replaceMethod(object_getClass(list), @selector(count), original, "Q@:");
  printf("%d %d\n", (int)list.count, [fixed respondsToSelector:@selector(length)]);
  @try {
    printf("%d\n", (int)[(NSData *)fixed length]);
  } @catch (NSException *problem) {
    puts(problem.name.UTF8String);
  }
}
