// FLAGS: -fobjc-arc
// An atomic getter returns a whole value that stays alive, while other threads set the property.
#import "parts/token.h"

typedef struct {
  long a, b, c;
} Triple;

@interface Box : NSObject
@property(strong) Token *held;
@property(copy) Token *copied;
@property Triple triple;
@property double number;
@end
@implementation Box
@end

int main(void) {
  @autoreleasepool {
    Box *box = [Box new];
    race(^(int thread) {
      for (int step = 0; step < 2000; ++step)
        @autoreleasepool {
          box.held = [Token new];
          box.copied = box.held;
          box.triple = (Triple){step, step, step};
          box.number = thread ? 0.1 : -1e300;
          Triple triple = box.triple;
          double number = box.number;
          CHECK([box.held isAlive] && [box.copied isAlive]);
          CHECK(triple.a == triple.b && triple.b == triple.c && (number == 0.1 || number == -1e300));
        }
    });
  }
  printTokens();
}
