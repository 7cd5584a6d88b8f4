// WARNS: the result of one is const
#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
+ (const int)one {
  return 1;
}
+ (struct Two {
  int v;
})two { return (struct Two){2}; }
+ (int)last:(int)n of:(int (*)[3])rows {
  return rows[n][2];
}
+ (int)volatile:(volatile int)v restrict:(int *restrict)p {
  return v + *p;
}
@end

int main(void) {
  int r[1][3] = {{1, 2, 3}};
  printf("%d %d %d %d\n", [A one], [A two].v, [A last:0 of:r], [A volatile:3 restrict:r[0]]);
}
