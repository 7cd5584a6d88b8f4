// Block_copy and Block_release pair up under ARC, and the runtime calls a block for each class.
// FLAGS: -fobjc-arc
// ONLY: 64-bit
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <Block_private.h>
#include <stdio.h>

@interface Shape : NSObject
@end
@implementation Shape
- (void)dealloc { puts("capture freed"); }
@end

@interface Square : Shape
@end
@implementation Square
@end

int main(void) {
  __unsafe_unretained int (^kept)(int);
  @autoreleasepool {
    Shape *shape = [Shape new];
    kept = Block_copy(^(int sides) { return shape ? sides : 0; });
  }
  printf("%d, %s\n", kept(4), _Block_signature((__bridge void *)kept));
  Block_release(kept);
  puts("released");

  objc_enumerateClasses(NULL, "S", nil, [Shape class], ^(Class cls, BOOL *stop) { puts(class_getName(cls)); });
  __block int calls = 0;
  objc_enumerateClasses(NULL, NULL, @protocol(NSObject), Nil, ^(Class cls, BOOL *stop) { *stop = ++calls > 0; });
  printf("stopped after %d\n", calls);
  return 0;
}
