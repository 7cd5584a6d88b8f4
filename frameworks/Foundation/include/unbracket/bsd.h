// Functions of Apple's C library that glibc lacks.
#ifndef UNBRACKET_BSD_H
#define UNBRACKET_BSD_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc-api.h>
#include <string.h>

// Frees the memory if it cannot be resized.
OBJC_EXPORT void *reallocf(void *memory, size_t size);

#if __GLIBC__ == 2 && __GLIBC_MINOR__ < 38
#define UB_SUPPLIES_STRLCPY 1
OBJC_EXPORT size_t strlcpy(char *to, const char *from, size_t size);
OBJC_EXPORT size_t strlcat(char *to, const char *from, size_t size);
#endif

#endif
