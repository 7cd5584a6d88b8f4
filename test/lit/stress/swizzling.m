// A send that follows a swizzle calls the new method, and sees what was written before the swizzle. At -O2 the sends
// are guarded direct calls, and the guard is armed again whenever the first method comes back.
#import "parts/threads.h"
#import <objc/NSObject.h>
#import <objc/runtime.h>

enum { swizzles = 2000 };

@interface Dial : NSObject
- (int)level;
@end
@implementation Dial
- (int)level { return 0; }
@end
@interface SubDial : Dial
@end
@implementation SubDial
@end

static int written; // ordered only by the swizzle
static int one(id self, SEL _cmd) { return written; }
static int two(id self, SEL _cmd) { return 2; }

int main(void) {
  Dial *dial = [Dial new], *sub = [SubDial new];
  Method method = class_getInstanceMethod([Dial class], @selector(level));
  IMP original = method_getImplementation(method);
  static atomic_int done;
  race(^(int thread) {
    if (thread > 0) {
      for (int step = 0; step < 50 * swizzles && !atomic_load_explicit(&done, memory_order_relaxed); ++step)
        CHECK((unsigned)[step % 2 ? dial : sub level] <= 2);
      return;
    }
    written = 1;
    IMP functions[] = {original, (IMP)one, (IMP)two};
    for (int step = 1; step <= swizzles; ++step) {
      method_setImplementation(method, functions[step % 3]);
      CHECK([dial level] == step % 3 && [sub level] == step % 3);
    }
    atomic_store_explicit(&done, swizzles, memory_order_relaxed);
  });
  method_setImplementation(method, original);
  printf("last %d, after restoring %d\n", done, [dial level]);
  [dial release];
  [sub release];
}
