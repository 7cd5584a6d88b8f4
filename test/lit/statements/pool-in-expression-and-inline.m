#import <objc/NSObject.h>
#include <stdio.h>

static inline int one(void) {
  @autoreleasepool {
    return 1;
  }
}
inline int two(id o);
extern inline int two(id o) { return [o hash] ? 2 : 0; }
int main(void) {
  int n = ({
    int t;
    @autoreleasepool {
      t = one();
    }
    t;
  });
  printf("%d %d\n", n, two([NSObject new]));
}
// LEAKS: it never releases what it makes
