// FLAGS: -fblocks
#include <Block.h>

int (^makeCounter(int step))(void) {
  __block int total = 0;
  return Block_copy(^{ return total += step; });
}
