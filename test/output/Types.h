// A type that the lowering writes must be the one that was meant: in the cast of a send, and in the declaration of a
// step or of a variable.
#pragma once

#include "Counterparts.h"

namespace unbracket {

/// Returns how many types were compared.
unsigned checkTypes(Comparison &both, const Counterparts &counterparts);

} // namespace unbracket
