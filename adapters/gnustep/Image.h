#pragma once

#include "Class.h"

namespace ub {
// What a class slot holds while its class waits for code that gcc built.
id classThatIsNotLoaded();
} // namespace ub
