// The contract for Objective-C++, which every lowered .mm file includes first. It adds to abi.h what C++ does with
// its own means, in the namespace ub, and includes no header of the standard library.
#ifndef UNBRACKET_ABI_CXX_H
#define UNBRACKET_ABI_CXX_H

#if __cplusplus < 201703L
#error "lowered Objective-C++ needs -std=gnu++17 or later"
#endif

// Class pointers are distinct types here, but Objective-C lets any of them be stored through an `id *`.
#ifndef __clang__
#pragma GCC optimize("no-strict-aliasing")
#endif

// Each class is an empty struct that derives from its superclass, so that pointers convert and overload as they did.
#define UB_BUILTIN_TYPES 1
#define UB_BUILTIN_OBJECT 1
typedef struct objc_object *id;
typedef struct objc_class *Class;
typedef struct objc_selector *SEL;
struct objc_object {
  Class isa;
};
struct objc_class : objc_object {};

// The tables name only the fields that they need, and the ivars of a class may be any C++ objects.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wunused-lambda-capture"
#endif

namespace ub {
template <class T> T zero();
}
#define UB_NIL_RESULT(type) ub::zero<type>()

// By the search path, where an adapter for another runtime comes first.
#include <unbracket/abi.h>

#include "cxx/late.h"

#endif
