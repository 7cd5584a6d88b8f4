// Threads fill and grow one class's cache while they read it, through lowered sends and through the dispatcher.
#import "parts/threads.h"
#import <objc/NSObject.h>
#import <objc/message.h>

enum { selectorCount = 300, rounds = 20 };
static SEL selectors[selectorCount];

static SEL echo(id self, SEL _cmd) { return _cmd; }
static SEL nothing(id self, SEL _cmd) { return NULL; }

@interface Base : NSObject
- (int)seven;
@end
@implementation Base
- (int)seven { return 7; }
@end

int main(void) {
  char name[32];
  for (int index = 0; index < selectorCount; ++index) {
    snprintf(name, sizeof name, "method%d", index);
    selectors[index] = sel_registerName(name);
    class_addMethod([Base class], selectors[index], index % 3 ? (IMP)echo : (IMP)nothing, ":@:");
  }
  static atomic_int answered;
  for (int round = 0; round < rounds; ++round) {
    snprintf(name, sizeof name, "Fresh%d", round);
    Class fresh = objc_allocateClassPair([Base class], name, 0);
    objc_registerClassPair(fresh);
    id object = [fresh new];
    race(^(int thread) {
      for (int step = 0; step < 2 * selectorCount; ++step) {
        int index = (step + thread * 71) % selectorCount;
        CHECK(((SEL (*)(id, SEL))objc_msgSend)(object, selectors[index]) == (index % 3 ? selectors[index] : NULL));
        CHECK([object seven] == 7);
        atomic_fetch_add_explicit(&answered, 1, memory_order_relaxed);
      }
    });
    [object release];
  }
  printf("answered %d\n", answered);
}
