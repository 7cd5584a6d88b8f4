// FLAGS: -fobjc-arc
#import <objc/NSObject.h>

id cached;

id renew(void) {
  id old = cached;
  cached = [NSObject new];
  return old;
}
