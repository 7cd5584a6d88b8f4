#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
- (void)dealloc {
  printf("d ");
  [super dealloc];
}
@end

static int f(void) {
  @autoreleasepool {
    [[A new] autorelease];
    return 3;
  }
}
int main(void) {
  for (int i = 0; i < 2; i++)
    @autoreleasepool {
      [[A new] autorelease];
      if (!i)
        continue;
      break;
    }
  switch (1)
  case 1:
    @autoreleasepool {
      [[A new] autorelease];
      goto out;
    }
out:
  printf("%d\n", f());
}
