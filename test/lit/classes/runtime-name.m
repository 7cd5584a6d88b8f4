#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

__attribute__((objc_runtime_name("Other")))
@interface A : NSObject
@end

@implementation A
@end

@compatibility_alias B A;
int main(void) {
  B *b = [B new];
  printf("%s %s\n", class_getName([A class]), object_getClassName(b));
}
// LEAKS: it never releases what it makes
