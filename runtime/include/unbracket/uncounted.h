// For a class whose instances never die, such as string literals.
#ifndef UNBRACKET_UNCOUNTED_H
#define UNBRACKET_UNCOUNTED_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc.h>

// Gives the class a -retain, -release and -autorelease that do nothing, unless it has its own. The runtime knows these
// methods, and skips the sends. Call it from +initialize.
OBJC_EXPORT void ub_class_stop_counting(Class cls);

#endif
