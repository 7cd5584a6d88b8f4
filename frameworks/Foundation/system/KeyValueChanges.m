// With no way to add an observer, a change has nobody to be told to.
#import <Foundation/NSObject.h>

@implementation NSObject (NSKeyValueObserverNotification)

- (void)willChangeValueForKey:(NSString *)key {
}
- (void)didChangeValueForKey:(NSString *)key {
}

@end
