// FLAGS: -static
#import <objc/NSObject.h>
#import <stdio.h>

@interface Early : NSObject
@end
@implementation Early
+ (void)load {
  @try {
    @throw self;
  } @catch (id thrown) {
    puts("caught");
  }
}
@end

int main(void) {}
