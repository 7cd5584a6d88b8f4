#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
@end

#define KIND(x) _Generic((x), A *: 1, int *: 2, SEL: 3, default: 4)
int main(void) {
  printf("%d %d %d %d %d\n", KIND((A *)0), KIND((int *)0), KIND(@selector(x)), KIND(0),
         __builtin_choose_expr(sizeof @encode(int) == 2, 1, [A new]));
}
