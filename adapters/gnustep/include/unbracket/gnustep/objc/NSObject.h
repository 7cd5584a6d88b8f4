// The root class is GNUstep's.
#include <objc/objc.h>

#ifdef __OBJC__
#import <Foundation/NSObject.h>

// The adapter adds these.
@interface NSObject (WeakReferences)
- (BOOL)allowsWeakReference;
- (BOOL)retainWeakReference;
@end
#endif
