// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

@implementation Tracked (Subscripts)
- (Tracked *)objectAtIndexedSubscript:(int)i {
  return i ? self.next[i - 1] : self;
}
- (void)setObject:(Tracked *)t atIndexedSubscript:(int)i {
  self[i - 1].next = t;
}
- (id)objectForKeyedSubscript:(id)key {
  return key;
}
- (void)setObject:(id)t forKeyedSubscript:(id)key {
  printf("%d\n", ((int (^)(void))t)());
}
@end
static void run(void) {
  Tracked *t = [Tracked tag:1];
  int i = 1;
  Tracked *u = t[i++] = [Tracked tag:2];
  t[i] = [Tracked new];
  t[i].tag += 3;
  t[u] = ^{
    return i;
  };
  printf("%d %d %d\n", t[1].tag, u[1].tag, [t[[Tracked tag:4]] tag]);
}
