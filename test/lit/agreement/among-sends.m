// Atomics, bit-fields and builtins whose operands are sends, ivars and captures.
// FLAGS: -fobjc-arc
// ONLY: 64-bit
#import <Foundation/Foundation.h>
#include <stdatomic.h>

#define SHOW(...) printf("%lld\n", (long long)(__VA_ARGS__))

struct Bits { uint64_t wide : 40; unsigned narrow : 3; };

@interface Meter : NSObject {
  _Atomic(int *) cursor;
  atomic_bool done;
  _Atomic double sum;
  _Atomic(SEL) last;
  int64_t level : 40;
}
@property struct Bits bits;
@end

@implementation Meter
- (int)two {
  level = 1;
  return 2;
}

- (void)run {
  int all[9];
  atomic_store(&cursor, all);
  atomic_fetch_add(&cursor, [self two]);
  SHOW(cursor - all);
  SHOW(atomic_fetch_or(&done, [self two]));
  sum += [self two];
  SHOW(sum);
  __c11_atomic_store(&last, _cmd, __ATOMIC_SEQ_CST);
  SHOW(__c11_atomic_load(&last, __ATOMIC_SEQ_CST) == _cmd);
  SHOW(self.bits.wide - 1);
  SHOW(self.bits.narrow - [self two]);
  level = 5;
  SHOW(level * [self two] << 40);
  level = 5;
  level <<= [self two];
  SHOW(level);
  __block struct Bits shared = {1, 1};
  ^{ SHOW(shared.wide << 41); }();
  @try {
    shared.wide /= -[self two];
  } @finally {
    SHOW(shared.wide);
  }
  SHOW(__builtin_rotateleft32([self two], [self two]));
}
@end

int main(void) { [[Meter new] run]; }
