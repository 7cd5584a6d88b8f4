// Swizzling, and making and disposing of classes, use no more memory the longer they go on. An argument sets the count.
#import <malloc.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>
#import <stdio.h>
#import <stdlib.h>

@interface Base : NSObject
- (int)value;
@end
@implementation Base
- (int)value { return 0; }
@end

static int one(id self, SEL _cmd) { return 1; }
static int two(id self, SEL _cmd) { return 2; }

// A sanitizer's allocator keeps its own figures.
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));
static long bytesInUse(void) {
  struct mallinfo2 heap = mallinfo2();
  return __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes() : heap.uordblks + heap.hblkhd;
}

static void measure(const char *what, int count, int (^isRight)(int step)) {
  long before = 0;
  for (int step = 0; step < count; ++step) {
    if (step == 100)
      before = bytesInUse();
    if (!isRight(step))
      abort();
  }
  long growth = bytesInUse() - before;
  printf(growth < 16384 ? "%s: bounded\n" : "%s: grew by %ld bytes\n", what, growth);
}

int main(int argc, char **argv) {
  int count = argc > 1 ? atoi(argv[1]) : 10000;
  Base *base = [Base new];
  measure("swizzles", count, ^int(int step) {
    class_replaceMethod([Base class], @selector(value), step % 2 ? (IMP)two : (IMP)one, "i@:");
    return [base value] == 1 + step % 2;
  });
  measure("blocks as methods", count, ^int(int step) {
    IMP function = imp_implementationWithBlock(^(id self) { return step; });
    imp_removeBlock(class_replaceMethod([Base class], @selector(value), function, "i@:"));
    return [base value] == step;
  });
  measure("classes", count, ^int(int step) {
    char name[32];
    snprintf(name, sizeof name, "Made%d", step);
    Class made = objc_allocateClassPair([Base class], name, 0);
    class_addIvar(made, name, sizeof(long), 3, "q");
    class_addMethod(made, @selector(value), (IMP)two, "i@:");
    objc_registerClassPair(made);
    Base *object = [made new];
    int value = [object value];
    int hasMethod = class_getInstanceMethod(made, @selector(value)) != NULL;
    [object release];
    objc_disposeClassPair(made);
    return value == 2 && hasMethod;
  });
  [base release];
}
