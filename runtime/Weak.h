#pragma once

#include <objc/objc.h>

namespace ub {
// Sets every weak variable that points to a dying object to nil.
void clearWeakReferences(id object);
} // namespace ub
