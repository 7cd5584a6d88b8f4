// An object that C++ keeps alive.
#pragma once

#include <unbracket/abi.h>

#include <memory>

namespace ub {

struct ReleaseObject {
  void operator()(void *object) const { ub_release(static_cast<ub_id>(object)); }
};
using Retained = std::unique_ptr<void, ReleaseObject>;

inline Retained retain(void *object) { return Retained(ub_retain(static_cast<ub_id>(object))); }

} // namespace ub
