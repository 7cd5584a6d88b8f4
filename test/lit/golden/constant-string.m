// FLAGS: -fconstant-string-class=Text
#import <objc/NSObject.h>

@interface Text : NSObject {
  const char *bytes;
  unsigned length;
}
@end

id greeting(void) {
  return @"hello";
}
