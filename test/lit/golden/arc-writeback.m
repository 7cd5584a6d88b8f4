// FLAGS: -fobjc-arc
#import <objc/NSObject.h>

void load(id *error);

BOOL fails(void) {
  id error;
  load(&error);
  return error != nil;
}
