// WITH: parts/counter.c
#include <Block.h>
#import <objc/NSObject.h>
#include <stdio.h>

int (^makeCounter(int step))(void);

int main(void) {
  int (^counter)(void) = makeCounter(2);
  counter();
  printf("%d %d\n", counter(), [(id)counter isKindOfClass:[NSObject class]]);
  Block_release(counter);
}
