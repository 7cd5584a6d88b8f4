#pragma once

#include "Class.h"

namespace ub {

// Withdraws each offset whose method is no longer the compiled one. The caller holds runtimeLock.
void recheckSizeGetters(Class cls);

} // namespace ub
