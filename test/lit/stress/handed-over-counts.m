// Objects go to other threads while their maker is still counting them without atomics. There are enough for each
// thread to lose its tag and take a new one.
#import "parts/token.h"

static _Atomic(void *) mailboxes[threadCount];

int main(void) {
  race(^(int thread) {
    for (int step = 0; step < 40000; ++step) {
      Token *mine = [Token new];
      if (step % 64 == 0) {
        Token *theirs = atomic_exchange(&mailboxes[step / 64 % threadCount], [mine retain]);
        for (int count = 0; count < 20; ++count) {
          [[theirs retain] release];
          [[mine retain] release];
        }
        CHECK(!theirs || [theirs isAlive]);
        [theirs release];
      }
      CHECK([mine isAlive]);
      [mine release];
    }
  });
  for (int index = 0; index < threadCount; ++index)
    [(id)mailboxes[index] release];
  printTokens();
}
