// Protocols. GCC's runtime has a place only for their required methods, so the rest is read from the lowered tables.
#pragma once

#include "Class.h"

namespace ub {

// The protocol of that name, which is made if there is none.
Protocol *registerProtocol(ub_protocol *table);
void adoptProtocols(Class cls, ub_adopted *protocols);

// Makes a protocol an NSObject that is not counted, so that ARC and collections can hold one.
void startProtocols();

} // namespace ub
