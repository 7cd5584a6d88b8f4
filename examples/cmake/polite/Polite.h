#import <objc/NSObject.h>

@interface NSObject (Polite)
- (void)greet:(const char *)name;
@end
