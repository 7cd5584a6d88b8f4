// Each of the user's macros must expand in the output where it did in the source, and by the same definition.
#pragma once

#include "Comparison.h"

namespace unbracket {

/// Returns how many expansions were compared.
unsigned checkMacros(Comparison &both);

} // namespace unbracket
