#import <objc/NSObject.h>

#define TWICE(x) ((x) * 2)
#define HASH(object) [object hash]

unsigned long mix(NSObject *a, NSObject *b) { return TWICE([a hash]) + HASH(b); }
