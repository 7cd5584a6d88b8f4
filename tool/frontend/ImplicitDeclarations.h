// Whether a source calls a function that it has not declared, as C89 and some flags allow.
#pragma once

#include "frontend/Invocation.h"

namespace unbracket {

/// It parses the source afresh, and prints nothing.
bool callsUndeclaredFunction(const Invocation &invocation, const Installation &installation);

} // namespace unbracket
