// FLAGS: -fobjc-arc -fconstant-string-class=Text
#import <objc/NSObject.h>
#include <stdio.h>

@interface Text : NSObject {
  const char *bytes;
  unsigned length;
}
@end

@implementation Text
- (void)show {
  printf("%s %u\n", bytes, length);
}
@end

static Text *const names[] = {@"one", @"two"
                                       "three"};

int main(void) {
  for (int i = 0; i < 4; i++) {
    Text *name = names[i % 2];
    __weak Text *weak = name;
    name = nil;
    [weak show];
  }
}
