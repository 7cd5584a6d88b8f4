// Sending from C++.
#pragma once

#include "Class.h"
#include "Selector.h"

namespace ub {

template <class Result = id, class... Arguments> Result send(id receiver, Known selector, Arguments... arguments) {
  return UB_CAST(Result (*)(id, SEL, Arguments...), objc_msgSend)(receiver, known(selector), arguments...);
}

// Whether the class has the method, without asking a resolver.
bool implements(Class cls, Known selector);

// Tells the assembly how to learn which vector registers are in use. Runs before the first send.
void detectVectorRegisters();

} // namespace ub
