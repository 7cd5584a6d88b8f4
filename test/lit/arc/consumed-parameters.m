// FLAGS: -fobjc-arc
#import "parts/tracked.h"

#define CONSUMED __attribute__((ns_consumed))
static void eat(CONSUMED Tracked *t) { printf("%d\n", t.tag); }
@interface Eater : Tracked
@end
@implementation Eater
- (void)eat:(CONSUMED Tracked *)t {
  t = t.next;
}
- (void)finish __attribute__((ns_consumes_self)) {
  printf("%d\n", self.tag);
}
- (instancetype)initFailing {
  return nil;
}
- (instancetype)initReplacing {
  self = [Eater tag:5];
  return self;
}
- (instancetype)initInBlock {
  if (!(self = [self init]))
    return nil;
  ^{
    self.tag = 6;
  }();
  return self;
}
- (id)newThing __attribute__((ns_returns_not_retained)) {
  return [Tracked tag:7];
}
@end
static void run(void) {
  Eater *eater = [Eater tag:1], *none = nil;
  eat(eater);
  eat([Tracked tag:2]);
  void (*pointer)(CONSUMED Tracked *) = eat;
  pointer(eater);
  [eater eat:[Tracked tag:3]];
  [none eat:[Tracked tag:4]];
  [eater finish];
  ^(CONSUMED Tracked *t) {
    printf("%d\n", t.tag);
  }(eater);
  printf("%d %d %d %d\n", ![[Eater new] initFailing], [[Eater new] initReplacing].tag, [[Eater alloc] initInBlock].tag,
         [[eater newThing] tag]);
}
