#import <objc/NSObject.h>
#include <stdio.h>

@interface A : NSObject
@end

@implementation A
+ (void)load {
  printf("load ");
}
+ (void)say:(const char *)s {
  printf("%s", s);
}
@end

__attribute__((constructor)) static void early(void) { [A say:"ctor "]; }
static void done(Class *c) { [*c say:"main\n"]; }
int main(void) { __attribute__((cleanup(done))) Class c = [A class]; }
