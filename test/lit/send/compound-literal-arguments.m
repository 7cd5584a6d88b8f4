#import <objc/NSObject.h>
#include <stdio.h>

typedef struct {
  int a[2];
} Pair;
@interface A : NSObject
@end

@implementation A
+ (id)me {
  return self;
}
+ (int *)same:(int *)p {
  return p;
}
+ (Pair)pair {
  return (Pair){{6, 7}};
}
+ (const char *)text:(const char *)t n:(int)n {
  return t + n;
}
@end

int main(void) {
  int i = 0;
  int *p = [[A me] same:(int[]){i++, 3}];
  printf("%d %d %s\n", p[1], [[A me] pair].a[1], [[A me] text:"ab" n:i++]);
}
