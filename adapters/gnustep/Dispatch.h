// Sending from C++.
#pragma once

#include "Class.h"

#include <cstdint>

namespace ub {

enum class Known : uint8_t {
  AllowsWeakReference,
  Autorelease,
  Construct,
  Copy,
  CopyWithZone,
  Dealloc,
  Destruct,
  ForwardingTarget,
  New,
  Release,
  ResolveClassMethod,
  ResolveInstanceMethod,
  Retain,
  RetainWeakReference,
  Count
};

extern SEL knownSelectors[static_cast<int>(Known::Count)];
inline SEL known(Known name) { return knownSelectors[static_cast<int>(name)]; }

template <class Result = id, class... Arguments> Result send(id receiver, SEL selector, Arguments... arguments) {
  return UB_CAST(Result (*)(id, SEL, Arguments...), objc_msgSend)(receiver, selector, arguments...);
}
template <class Result = id, class... Arguments> Result send(id receiver, Known selector, Arguments... arguments) {
  return send<Result>(receiver, known(selector), arguments...);
}

// For what is not sent often.
template <class Result = id, class... Arguments> Result ask(id receiver, const char *name, Arguments... arguments) {
  return send<Result>(receiver, sel_registerName(name), arguments...);
}
inline id classNamed(const char *name) { return asObject(objc_getRequiredClass(name)); }

// The class's function for a selector, or null. It takes no lock, and asks neither a resolver nor +initialize.
IMP functionFor(const objc_class *cls, SEL selector);
inline bool implements(Class cls, Known selector) { return functionFor(cls, known(selector)) != nullptr; }

void startDispatch();

} // namespace ub
