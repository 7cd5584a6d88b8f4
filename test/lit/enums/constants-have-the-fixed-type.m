// ONLY: 64-bit
#import <objc/NSObject.h>
#include <stdio.h>

typedef enum : unsigned long { One = 1, Two } Options;
typedef enum : unsigned char { Low } Small;
enum : long { Shift = 1 };
int main(void) {
  unsigned long all = ~0UL;
  printf("%d %zu %zu %d %d\n", (all & ~One) >> 63 == 1, sizeof(Low), sizeof(Two), -One < 1, Shift << 40 > 0);
}
