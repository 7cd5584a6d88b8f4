// Handing classes to GCC's runtime, in steps, so that the adapter can fill every slot before any +load runs.
#pragma once

#include "Class.h"

#include <span>

namespace ub {

// A class and its metaclass, which the runtime does not know yet. The class is in `storage` if that is not null.
Class describeClass(void *storage, const char *name, Class superclass, std::span<const ub_method> methods);

// Links the classes that were added with their superclasses. It also finishes loading the subclasses that gcc built,
// which may have waited for them, and so sends their +load and that of their superclasses.
void linkClasses();

// Has the runtime send each +load of the class and its superclasses that it has not sent yet. If we called one, the
// runtime would do so again when it next loaded a subclass.
void sendLoads(Class cls, const char *category);

// Of a category as the runtime reports it. Those that sendLoads makes have none.
bool hasMethods(const void *category);

} // namespace ub
