// FLAGS: -fobjc-arc
#import <objc/NSObject.h>
#include <stdio.h>
int main(void) {
  @try { @try { @throw [NSObject new]; } @catch (id e) { @try { } @catch (id other) { } @throw; } } @catch (id e) { puts("caught"); }
}
