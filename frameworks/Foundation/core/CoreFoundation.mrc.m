#import <Foundation/NSDate.h>

CFTypeRef CFRetain(CFTypeRef object) { return [(id)object retain]; }
void CFRelease(CFTypeRef object) { [(id)object release]; }
CFTypeRef CFAutorelease(CFTypeRef object) { return [(id)object autorelease]; }
CFIndex CFGetRetainCount(CFTypeRef object) { return [(id)object retainCount]; }
Boolean CFEqual(CFTypeRef first, CFTypeRef second) { return first == second || [(id)first isEqual:(id)second]; }
CFHashCode CFHash(CFTypeRef object) { return [(id)object hash]; }

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return NSDate.timeIntervalSinceReferenceDate; }
