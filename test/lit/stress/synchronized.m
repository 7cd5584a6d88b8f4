// Monitors keep their objects apart while they are lent to one short-lived object after another.
#import "parts/threads.h"
#import <objc/NSObject.h>

static int counts[2];

int main(void) {
  id even = [NSObject new], odd = [NSObject new];
  race(^(int thread) {
    for (int step = 0; step < 5000; ++step) {
      id brief = [NSObject new];
      @synchronized(brief) {
        @synchronized(step % 2 ? odd : even) {
          ++counts[step % 2];
        }
      }
      [brief release];
    }
  });
  [even release];
  [odd release];
  printf("total %d\n", counts[0] + counts[1]);
}
