#import <objc/NSObject.h>
#include <stdio.h>

@interface Ünï : NSObject
@end

@implementation Ünï
+ (int)größe {
  return 1;
}
+ (int)a$b {
  return 2;
}
@end

int main(void) { printf("%d %d\n", [Ünï größe], [Ünï a$b]); }
