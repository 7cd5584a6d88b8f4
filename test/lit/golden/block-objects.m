// FLAGS: -fobjc-arc
#import <objc/NSObject.h>

void later(void (^body)(void));

void compare(id first, __weak id second) {
  later(^{
    [first isEqual:second];
  });
}
