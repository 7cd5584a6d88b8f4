// A thrown object is a C++ exception of type `id`.
#pragma once

#include <objc/objc.h>

#include <optional>

namespace ub {
// What the C++ exception that is being handled holds, if it is an object.
std::optional<id> currentThrownObject();
} // namespace ub
