// The integer types that NSObject uses.
#ifndef UNBRACKET_OBJC_NSOBJCRUNTIME_H
#define UNBRACKET_OBJC_NSOBJCRUNTIME_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc.h>

#ifdef __LP64__
typedef long NSInteger;
typedef unsigned long NSUInteger;
#define NSIntegerMax __LONG_MAX__
#define NSUIntegerMax (__LONG_MAX__ * 2UL + 1UL)
#else
typedef int NSInteger;
typedef unsigned NSUInteger;
#define NSIntegerMax __INT_MAX__
#define NSUIntegerMax (__INT_MAX__ * 2U + 1U)
#endif

#define NSIntegerMin (-NSIntegerMax - 1)
#define NSINTEGER_DEFINED 1

#ifndef NS_DESIGNATED_INITIALIZER
#if defined(__OBJC__) && defined(__clang__)
#define NS_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))
#else
#define NS_DESIGNATED_INITIALIZER
#endif
#endif

#endif
