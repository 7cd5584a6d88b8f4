// The ivar functions follow each ivar's ownership.
// FLAGS: -fobjc-arc
// WITH: parts/copy-object.c
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

void *copyObject(void *object);

static int live;

@interface Token : NSObject
@end
@implementation Token
- (instancetype)init {
  ++live;
  return self;
}
- (void)dealloc { --live; }
@end

@interface Holder : NSObject {
@public
  id strong;
  long number;
  __weak id weak;
  id pair[2];
}
@end
@implementation Holder
@end

static void printLayout(const char *label, const uint8_t *layout) {
  printf("%s:", label);
  while (*layout)
    printf(" %02x", *layout++);
  puts("");
}

int main(void) {
  Class cls = [Holder class];
  printLayout("strong", class_getIvarLayout(cls));
  printLayout("weak", class_getWeakIvarLayout(cls));
  Ivar weak = class_getInstanceVariable(cls, "weak");
  Holder *copy;
  @autoreleasepool {
    Holder *holder = [Holder new];
    object_setIvar(holder, class_getInstanceVariable(cls, "strong"), [Token new]);
    object_setIvar(holder, weak, holder->strong);
    holder->pair[1] = [Token new];
    copy = (__bridge_transfer Holder *)copyObject((__bridge void *)holder);
  }
  @autoreleasepool {
    printf("kept by the copy: %d, weak %d\n", live, object_getIvar(copy, weak) == copy->strong);
  }
  copy->strong = nil;
  printf("cleared: %d, weak is nil %d\n", live, object_getIvar(copy, weak) == nil);
  copy = nil;
  printf("end: %d\n", live);
  return 0;
}
