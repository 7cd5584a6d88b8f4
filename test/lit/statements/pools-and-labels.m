#import <objc/NSObject.h>
#include <stdio.h>

int main(void) {
  int n = 0;
  switch (n) {
  case 0:
    @autoreleasepool {
      int pool = 1;
      n = pool;
    }
    break;
  default:
    break;
  }
again:
  @autoreleasepool {
    @autoreleasepool {
      printf(n == 1 ? "%d " : "%d\n", n);
      if (n++ < 2)
        goto again;
    }
  }
}
