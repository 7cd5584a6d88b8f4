// The ABI version and the built-in types of the language.
#ifndef UNBRACKET_ABI_BASE_H
#define UNBRACKET_ABI_BASE_H

#include "cpu.h"

#define UB_ABI_VERSION 2

#ifdef __cplusplus
#define UB_EXTERN extern "C" __attribute__((__visibility__("default")))
#define UB_ASSERT static_assert
#else
#define UB_EXTERN extern __attribute__((__visibility__("default")))
#define UB_ASSERT _Static_assert

// Classes, instances and blocks share one pointer type, so that strict aliasing lets a store through any of them be
// seen through the others. objc/objc.h leaves these three alone once UB_BUILTIN_TYPES is defined.
#ifndef UNBRACKET_OBJC_OBJC_H // plain C that included it first has Apple's types
#define UB_BUILTIN_TYPES 1
typedef struct objc_object *id;
typedef struct objc_object *Class;
typedef struct objc_selector *SEL;
#endif
#endif

#define UB_REQUIRE_ABI(version)                                                                                        \
  UB_ASSERT((version) == UB_ABI_VERSION, "this file was lowered for another ABI version; lower it again")

#ifdef UB_BUILTIN_TYPES
// Every method takes self and _cmd, and its other parameters are fixed by its selector.
#pragma GCC diagnostic ignored "-Wunused-parameter"
// Every method is cast to IMP and back. Clang has checked the indentation of the source, which an opened macro loses.
#pragma GCC diagnostic ignored "-Wcast-function-type"
#pragma GCC diagnostic ignored "-Wmisleading-indentation"
// It has checked for missing returns too; the C compiler cannot see that the body of a @try always returns.
#pragma GCC diagnostic ignored "-Wreturn-type"
#endif

typedef struct objc_object *ub_id;
typedef struct objc_object *ub_block;
typedef struct objc_selector *ub_sel;
typedef __SIZE_TYPE__ ub_size;
typedef __PTRDIFF_TYPE__ ub_offset;

// The address sanitizer cannot see the runtime's loads, so an object is read once on its way there.
#if defined(__SANITIZE_ADDRESS__)
#define UB_CHECK_OBJECTS 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UB_CHECK_OBJECTS 1
#endif
#endif
#ifdef UB_CHECK_OBJECTS
static __inline__ __attribute__((__always_inline__, __unused__)) ub_id ub_checked(const void *ub_object) {
  if (ub_object)
    (void)*(const volatile char *)ub_object;
  return (ub_id)ub_object;
}
#else
#define ub_checked(...) __VA_ARGS__
#endif

// The one function pointer type that gcc lets any other be cast to and from in silence.
typedef void (*ub_function)(void);

#define UB_ALWAYS_INLINE static __inline__ __attribute__((__always_inline__, __unused__, __artificial__))
// gdb steps into inlined functions, and over those without debug information. So an unoptimised debug build calls the
// copies in the runtime's OutOfLine.c.
#if defined(UB_OUT_OF_LINE)
#define UB_INLINE UB_OUT_OF_LINE
#elif defined(UB_DEBUGGING) && !defined(__OPTIMIZE__) && !defined(__cplusplus)
#define UB_INLINE extern __inline__ __attribute__((__gnu_inline__, __visibility__("default")))
#else
#define UB_INLINE UB_ALWAYS_INLINE
#endif
// For a function of the shared library that is called too often to go through the PLT.
#if __has_attribute(__noplt__) && !defined(UB_CPU_OTHER)
#define UB_FREQUENT UB_EXTERN __attribute__((__noplt__))
#else
#define UB_FREQUENT UB_EXTERN
#endif
#define UB_THREAD_LOCAL(declaration) UB_EXTERN __thread declaration __attribute__((__tls_model__("initial-exec")))
#define UB_UNUSED __attribute__((__unused__))
#define UB_EXPORT __attribute__((__visibility__("default")))
#define UB_HIDDEN __attribute__((__visibility__("hidden")))
#define UB_WEAK_IMPORT __attribute__((__weak__))
#define UB_SYMBOL(name) __asm__(name)
#define UB_AT_EXIT(function) __attribute__((__cleanup__(function), __unused__))

// A value of any type with every byte zero. `(T){0}` would clear only the first member of a union.
#define UB_ZERO(...)                                                                                                   \
  (__extension__({                                                                                                     \
    __typeof__(__VA_ARGS__) ub_zero;                                                                                   \
    __builtin_memset((void *)&ub_zero, 0, sizeof ub_zero);                                                             \
    ub_zero;                                                                                                           \
  }))

// A compound literal, copied to a variable that outlives the statement expression around it.
#define UB_STORED(variable, ...)                                                                                       \
  (*(__typeof__(variable) *)__builtin_memcpy(&(variable), &__VA_ARGS__, sizeof(variable)))

#endif
