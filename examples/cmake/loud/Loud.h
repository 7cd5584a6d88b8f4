#import <objc/NSObject.h>

@interface NSObject (Loud)
- (void)shout:(const char *)words;
@end
