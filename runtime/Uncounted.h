#pragma once

#include "Class.h"

namespace ub {

// Whether retain, release and autorelease are still those of ub_class_stop_counting. The caller holds runtimeLock.
bool isUncounted(Class cls);

} // namespace ub
