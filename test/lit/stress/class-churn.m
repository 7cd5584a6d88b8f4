// Threads make and dispose of subclasses while their superclass is swizzled and sent to.
#import "parts/threads.h"
#import <objc/NSObject.h>
#import <objc/runtime.h>

@interface Base : NSObject
- (int)own;
- (int)inherited;
@end
@implementation Base
- (int)own { return 0; }
- (int)inherited { return 1; }
@end

static int two(id self, SEL _cmd) { return 2; }
static int three(id self, SEL _cmd) { return 3; }

int main(void) {
  int before = objc_getClassList(NULL, 0);
  Base *base = [Base new];
  race(^(int thread) {
    for (int step = 0; step < 500; ++step) {
      char name[32];
      snprintf(name, sizeof name, "Made%d", thread);
      Class made = objc_allocateClassPair([Base class], name, 0);
      CHECK(made && class_addIvar(made, "extra", sizeof(long), 3, "q"));
      CHECK(class_addMethod(made, @selector(own), (IMP)three, "i@:"));
      objc_registerClassPair(made);
      Base *object = [made new];
      class_replaceMethod([Base class], @selector(inherited), (IMP)two, "i@:");
      CHECK([object own] == 3 && [object inherited] == 2 && [base own] == 0 && objc_getClass(name) == made);
      [object release];
      objc_disposeClassPair(made);
      CHECK(!objc_getClass(name));
    }
  });
  [base release];
  printf("classes left over: %d\n", objc_getClassList(NULL, 0) - before);
}
