// An object that counts its kind, and whose contents show whether it is alive.
#import "threads.h"
#import <objc/NSObject.h>

// Relaxed, so that they order nothing for the thread sanitizer.
static atomic_int made, freed;

@interface Token : NSObject {
@public
  int alive;
}
- (BOOL)isAlive;
@end

@implementation Token
- (instancetype)init {
  if ((self = [super init])) {
    alive = 1;
    atomic_fetch_add_explicit(&made, 1, memory_order_relaxed);
  }
  return self;
}
- (BOOL)isAlive { return alive == 1; }
- (id)copyWithZone:(void *)zone { return [Token new]; }
- (void)dealloc {
  CHECK(alive == 1);
  alive = 0;
  atomic_fetch_add_explicit(&freed, 1, memory_order_relaxed);
#if !__has_feature(objc_arc)
  [super dealloc];
#endif
}
@end

static void printTokens(void) { printf("made %d, freed %d\n", made, freed); }
