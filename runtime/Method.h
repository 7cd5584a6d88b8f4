// A class's methods, and keeping its cache and shortcuts true when they change. All under runtimeLock.
#pragma once

#include "Class.h"

namespace ub {

void attachMethods(Class cls, ub_method *list);
void forgetMethods(Class cls);
void allMethodsChanged(Class cls);

// Searches superclasses too, and calls no resolver.
Method findMethod(Class cls, SEL selector);

// Notes NSObject's functions before a category or a swizzle can replace them.
void rememberRootMethods();

// Sets the Root bits of an initialized class from the methods that it now has.
void updateShortcuts(Class cls);

} // namespace ub
