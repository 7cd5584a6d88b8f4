// FLAGS: -fobjc-weak
#import "../arc/parts/tracked.h"

typedef struct Opaque *__attribute__((NSObject)) Handle;
static void run(void) {
  Tracked *t = [Tracked new];
  __block Tracked *unowned = t;
  __weak Tracked *weak = t;
  Handle handle = (Handle)t;
  int (^blocks[2])(void);
  blocks[0] = ^{
    return (int)[unowned retainCount];
  };
  blocks[1] = Block_copy(^{
    return 3 + weak.tag + !handle + t.tag;
  });
  printf("%d %d\n", blocks[0](), blocks[1]());
  Block_release(blocks[1]);
  id copy = [[^{
    return t;
  } copy] autorelease];
  [t release];
  printf("%d\n", ((Tracked * (^)(void)) copy)() == weak);
}
