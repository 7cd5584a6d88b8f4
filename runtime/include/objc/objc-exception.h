// Throwing objects, and the hooks around it. Each setter returns the function that it replaces.
#ifndef UNBRACKET_OBJC_OBJC_EXCEPTION_H
#define UNBRACKET_OBJC_OBJC_EXCEPTION_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc.h>
#include <stdint.h>

// Returns the object to throw in place of `exception`.
typedef id (*objc_exception_preprocessor)(id exception);
// Says whether a @catch of `cls` takes `exception`.
typedef int (*objc_exception_matcher)(Class cls, id exception);
// Runs before an uncaught exception is printed and the process aborts.
typedef void (*objc_uncaught_exception_handler)(id exception);

OBJC_EXPORT void objc_exception_throw(id exception) __attribute__((__noreturn__));
OBJC_EXPORT void objc_exception_rethrow(void) __attribute__((__noreturn__));
OBJC_EXPORT void objc_terminate(void) __attribute__((__noreturn__));

OBJC_EXPORT objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor function);
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher function);
OBJC_EXPORT objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler function);

#endif
