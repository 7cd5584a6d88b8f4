#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

typedef int Count;
@implementation A
+ (Count)next:(Count)n {
  return n + 1;
}
+ (int)id:(int)id SEL:(int)SEL {
  return [self next:id + SEL];
}
@end

int main(void) {
  int Count = 2;
  printf("%d %d\n", [A next:Count], [A id:1 SEL:Count]);
}
