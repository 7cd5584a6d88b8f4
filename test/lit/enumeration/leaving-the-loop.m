// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

typedef struct {
  unsigned long state;
  id __unsafe_unretained *itemsPtr;
  unsigned long *mutationsPtr;
  unsigned long extra[5];
} NSFastEnumerationState;
@implementation Tracked (Chain)
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained[])buffer
                                    count:(NSUInteger)count {
  Tracked *t = self;
  for (unsigned long i = 0; i < state->state; i++)
    t = t.next;
  state->state++;
  state->itemsPtr = buffer;
  state->mutationsPtr = state->extra;
  buffer[0] = t;
  return t != nil;
}
@end
static Tracked *chain(int n) {
  Tracked *t = [Tracked tag:n];
  if (n > 1)
    t.next = chain(n - 1);
  return t;
}
static Tracked *find(int tag) {
  @autoreleasepool {
    for (Tracked *t in chain(3))
      @try {
        if (t.tag == tag)
          return t;
        continue;
      } @finally {
      }
  }
  return nil;
}
static void run(void) {
  Tracked *outer;
  __weak Tracked *weak;
  __block Tracked *shared;
  int (^last)(void);
  for (outer in chain(3))
    if (outer.tag == 2)
      break;
  printf("%d %d\n", outer.tag, find(1).tag);
  for (outer in chain(2))
    for (__strong Tracked *t in outer) {
      t = t.next;
      last = ^{
        return t.tag + outer.tag;
      };
    }
  printf("%d %d\n", !outer, last());
  for (weak in chain(1))
    printf("%d\n", weak.tag);
  for (shared in chain(1))
    ^{
      printf("%d\n", shared.tag);
    }();
  for (Tracked *t in chain(2))
    last = ^{
      return t.tag;
    };
  if (last() == 1)
    for (id t in (Tracked *)nil)
      (void)t;
  else
    puts("else");
  for (Tracked *t in chain(3))
    switch (t.tag) {
    case 3:
      break;
    case 2:
      continue;
    default:
      goto out;
    }
out:
  @try {
    for (outer in chain(2))
      @throw outer;
  } @catch (id e) {
    printf("%d\n", outer.tag);
  }
}
