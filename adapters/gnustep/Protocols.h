// Protocols. GCC's runtime has a place only for their required methods, so the rest is read from the lowered tables.
#pragma once

#include "Class.h"

namespace ub {

// The protocol of that name, which is made if there is none.
Protocol *registerProtocol(ub_protocol *table);
void adoptProtocols(Class cls, ub_adopted *protocols);

// Gives the class Protocol what ARC and collections ask of any object.
void startProtocols();

} // namespace ub
