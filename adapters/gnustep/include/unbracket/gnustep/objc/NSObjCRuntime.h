// NSInteger and its kin are GNUstep's, whose header only Objective-C can read.
#ifdef __OBJC__
#import <Foundation/NSObjCRuntime.h>
#else
#include_next <objc/NSObjCRuntime.h>
#endif
