// Core Foundation's ownership functions, for objects that are held through C pointers.
#ifndef UNBRACKET_COREFOUNDATION_COREFOUNDATION_H
#define UNBRACKET_COREFOUNDATION_COREFOUNDATION_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <stdint.h>

// Other runtimes' Foundations include this header when they find it, so it takes nothing from <objc/...>.
#ifdef __cplusplus
#define CF_EXPORT extern "C" __attribute__((__visibility__("default")))
#else
#define CF_EXPORT extern __attribute__((__visibility__("default")))
#endif

#if defined(__OBJC__) && defined(__clang__)
#define CF_RETURNS_RETAINED __attribute__((cf_returns_retained))
#define CF_RETURNS_NOT_RETAINED __attribute__((cf_returns_not_retained))
#define CF_CONSUMED __attribute__((cf_consumed))
#else
#define CF_RETURNS_RETAINED
#define CF_RETURNS_NOT_RETAINED
#define CF_CONSUMED
#endif
#define CF_RELEASES_ARGUMENT CF_CONSUMED

typedef unsigned char Boolean;
typedef uint8_t UInt8;
typedef int8_t SInt8;
typedef uint16_t UInt16, UniChar;
typedef int16_t SInt16;
typedef uint32_t UInt32;
typedef int32_t SInt32;
typedef unsigned long long UInt64;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;

typedef long CFIndex;
typedef unsigned long CFHashCode, CFOptionFlags;
typedef double CFTimeInterval, CFAbsoluteTime;

typedef const void *CFTypeRef;
typedef const struct __CFString *CFStringRef;
typedef const struct __CFArray *CFArrayRef;
typedef const struct __CFDictionary *CFDictionaryRef;
typedef const struct __CFData *CFDataRef;
typedef const struct __CFNumber *CFNumberRef;

CF_EXPORT CFTypeRef CFRetain(CFTypeRef object);
CF_EXPORT void CFRelease(CFTypeRef object);
CF_EXPORT CFTypeRef CFAutorelease(CFTypeRef object);
CF_EXPORT CFIndex CFGetRetainCount(CFTypeRef object);
CF_EXPORT Boolean CFEqual(CFTypeRef first, CFTypeRef second);
CF_EXPORT CFHashCode CFHash(CFTypeRef object);

// Seconds since the start of 2001 in UTC.
CF_EXPORT CFAbsoluteTime CFAbsoluteTimeGetCurrent(void);

#endif
