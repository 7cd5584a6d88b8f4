// The output file as a whole: an opening comment, the contract header, the user's code in its own order, the tables.
#pragma once

#include "lower/Lower.h"
#include "lower/Unit.h"

namespace unbracket {

/// Meaningless if an error has been reported on the way.
std::string lowerFile(Unit &unit, const LoweringOptions &options);

} // namespace unbracket
