// What code that was written for garbage collection asks. There is no collector.
#ifndef UNBRACKET_OBJC_OBJC_AUTO_H
#define UNBRACKET_OBJC_OBJC_AUTO_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc.h>

OBJC_INLINE __attribute__((__unused__)) BOOL objc_collectingEnabled(void) { return NO; }
OBJC_INLINE __attribute__((__unused__)) BOOL objc_collecting_enabled(void) { return NO; }

#endif
