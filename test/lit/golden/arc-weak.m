// FLAGS: -fobjc-arc
#import <objc/NSObject.h>

NSUInteger watch(id object) {
  __weak id watched = object;
  return [watched hash];
}
