// The class of protocol objects. They are inspected with the protocol_ functions of objc/runtime.h.
#ifndef UNBRACKET_OBJC_PROTOCOL_H
#define UNBRACKET_OBJC_PROTOCOL_H

#include <objc/NSObject.h>

#ifdef __OBJC__
@interface Protocol : NSObject
@end
#endif

#endif
