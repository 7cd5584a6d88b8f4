#import <objc/NSObject.h>

void drain(id object) {
  @autoreleasepool {
    [object autorelease];
  }
}
