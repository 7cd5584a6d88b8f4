// FLAGS: -fobjc-arc
#import "parts/tracked.h"

typedef const struct Ref *CFRef;
static CFRef MakeRef(void) __attribute__((cf_returns_retained));
static CFRef MakeRef(void) { return (__bridge_retained CFRef)[Tracked new]; }
static CFRef GetRef(id o) __attribute__((cf_returns_not_retained));
static CFRef GetRef(id o) { return (__bridge CFRef)o; }
static void Eat(__attribute__((cf_consumed)) CFRef r) { (void)(__bridge_transfer id)r; }
static void run(void) {
  id a = (__bridge_transfer id)MakeRef();
  id b = (id)GetRef(a);
  Eat(MakeRef());
  id (^mk)(void) __attribute__((ns_returns_retained)) = ^id(void) __attribute__((ns_returns_retained)) {
    return [Tracked new];
  };
  mk();
  printf("%d\n", live + !b);
  IMP i = [a methodForSelector:@selector(self)];
  printf("%d\n", ((id (*)(id, SEL))i)(a, 0) == [a performSelector:@selector(self)]);
}
