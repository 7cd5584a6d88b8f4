// FLAGS: -fobjc-arc
// A weak load gives nil or a live object, while other threads store to the variable and drop the last reference.
#import "parts/token.h"

static __weak Token *shared;

int main(void) {
  race(^(int thread) {
    for (int step = 0; step < 5000; ++step) {
      __attribute__((objc_precise_lifetime)) Token *mine = thread < 2 ? [Token new] : nil;
      if (mine)
        shared = mine;
      __weak Token *copy = shared;
      Token *seen = copy;
      CHECK(!seen || [seen isAlive]);
    }
  });
  CHECK(!shared);
  printTokens();
}
