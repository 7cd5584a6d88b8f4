// +initialize runs once, and a thread that sends to the class sees all that it wrote, whether or not it had to wait.
#import "parts/threads.h"
#import <objc/NSObject.h>
#import <objc/message.h>
#import <sched.h>

enum { classCount = 200 };
static Class classes[classCount];
static int runs[classCount]; // ordered only by the runtime

static int indexOf(Class cls) { return atoi(class_getName(cls) + 1); }

@interface Lazy : NSObject
+ (int)runs;
@end
@implementation Lazy
+ (void)initialize {
  if (self != [Lazy class]) {
    sched_yield();
    ++runs[indexOf(self)];
  }
}
+ (int)runs { return runs[indexOf(self)]; }
@end

int main(void) {
  for (int index = 0; index < classCount; ++index) {
    char name[16];
    snprintf(name, sizeof name, "C%d", index);
    classes[index] = objc_allocateClassPair(index % 4 ? classes[index - 1] : [Lazy class], name, 0);
    objc_registerClassPair(classes[index]);
  }
  race(^(int thread) {
    for (int index = 0; index < classCount; ++index) {
      Class cls = classes[index];
      if (thread == 0) {
        CHECK(((int (*)(id, SEL))objc_msgSend)(cls, @selector(runs)) == 1);
      } else if (thread == 1) {
        id object = [cls alloc];
        CHECK(runs[index] == 1);
        [object release];
      } else {
        CHECK([cls runs] == 1);
      }
    }
  });
  int total = 0;
  for (int index = 0; index < classCount; ++index)
    total += runs[index];
  printf("initialized %d\n", total);
}
