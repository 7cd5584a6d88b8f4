// The basic types of Objective-C, and selectors.
#ifndef UNBRACKET_OBJC_OBJC_H
#define UNBRACKET_OBJC_OBJC_H

#ifdef __UNBRACKET__
#pragma unbracket keep_include
#endif

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>

#if !defined(__OBJC__) && !defined(UB_BUILTIN_TYPES)
typedef struct objc_class *Class;
typedef struct objc_object *id;
typedef struct objc_selector *SEL;
#endif

#ifndef UB_BUILTIN_OBJECT
struct objc_object {
  Class isa;
};
#endif

#if OBJC_OLD_DISPATCH_PROTOTYPES
typedef id (*IMP)(id, SEL, ...);
#else
typedef void (*IMP)(void);
#endif

// Clang predefines __OBJC_BOOL_IS_BOOL as 0 on every Linux target. It is not consulted, as gcc has to agree.
#define OBJC_BOOL_IS_CHAR 1
typedef signed char BOOL;

#define YES ((BOOL)1)
#define NO ((BOOL)0)

#ifdef __cplusplus
#define OBJC_NULL nullptr
#else
#define OBJC_NULL ((void *)0)
#endif
#ifndef nil
#define nil OBJC_NULL
#endif
#ifndef Nil
#define Nil OBJC_NULL
#endif

// A selector is the address of the one copy of its name, so selectors compare with ==.
OBJC_EXPORT SEL sel_registerName(const char *name);
OBJC_EXPORT SEL sel_getUid(const char *name);
OBJC_EXPORT const char *sel_getName(SEL selector);
OBJC_EXPORT BOOL sel_isEqual(SEL first, SEL second);
OBJC_EXPORT BOOL sel_isMapped(SEL selector);

OBJC_EXPORT const char *object_getClassName(id object);

// The extra bytes that class_createInstance or objc_allocateClassPair was asked for.
OBJC_EXPORT void *object_getIndexedIvars(id object) OBJC_ARC_UNAVAILABLE;

#endif
