#import <objc/NSObject.h>
#include <stdio.h>

typedef int count;
@interface A : NSObject
@property count count;
@property int id, index, A_ivars;
@property(retain) A *A;
@end

@implementation A
@end

int main(void) {
  A *a = [A new];
  a.count = 1;
  a.id = 2;
  a.index = 3;
  a.A = a;
  a.A.A_ivars = 4;
  printf("%d %d %d %d\n", a.count, a.id, a.index, a.A_ivars);
}
