#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
+ (int)first {
  return helper() + limit;
}
+ (int)second {
  return (Later){4}.v + Zero;
}
static const int limit = 1;
static int helper(void) { return 2; }
typedef struct {
  int v;
} Later;
enum { Zero };
@end

int main(void) { printf("%d %d\n", [A first], [A second]); }
