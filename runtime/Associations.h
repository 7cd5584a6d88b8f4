#pragma once

#include <objc/objc.h>

namespace ub {
// Releases a dying object's associated values, and those that their deallocation adds.
void removeAssociationsForGood(id object);
} // namespace ub
