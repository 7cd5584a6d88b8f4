// Threads replace, read and remove one object's associations, and let other objects die with theirs.
#import "parts/token.h"
#import <objc/runtime.h>

static char keys[3];

int main(void) {
  Token *owner = [Token new];
  race(^(int thread) {
    for (int step = 0; step < 2000; ++step)
      @autoreleasepool {
        Token *value = [[Token new] autorelease], *brief = [[Token new] autorelease];
        objc_setAssociatedObject(owner, &keys[step % 3], value, OBJC_ASSOCIATION_RETAIN);
        Token *seen = objc_getAssociatedObject(owner, &keys[(step + thread) % 3]);
        CHECK(!seen || [seen isAlive]);
        objc_setAssociatedObject(brief, keys, seen, OBJC_ASSOCIATION_RETAIN);
        if (step % 100 == 0)
          objc_removeAssociatedObjects(owner);
      }
  });
  [owner release];
  printTokens();
}
