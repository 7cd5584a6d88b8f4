#pragma once

#include "Class.h"

namespace ub {
// Makes the class ready for weak references and associations, by seeing to it that its instances' end is noticed.
void initialize(Class cls);
} // namespace ub
