// A thrown object is a C++ exception of type `id`.
#pragma once

#include <objc/objc.h>

#include <optional>
#include <typeinfo>

extern "C" void ub_destroy_thrown(void *thrown);

namespace ub {

// What __cxa_throw takes, with ub_destroy_thrown.
struct PreparedThrow {
  void *thrown;
  const std::type_info *type;
};
PreparedThrow prepareThrow(id exception);

// What the C++ exception that is being handled holds, if it is an object.
std::optional<id> currentThrownObject();

} // namespace ub
