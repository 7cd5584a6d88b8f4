// The recursive lock that @synchronized takes. Nil locks nothing.
#ifndef UNBRACKET_OBJC_OBJC_SYNC_H
#define UNBRACKET_OBJC_OBJC_SYNC_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc.h>

enum { OBJC_SYNC_SUCCESS = 0, OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1 };

OBJC_EXPORT int objc_sync_enter(id object);
OBJC_EXPORT int objc_sync_exit(id object);

#endif
