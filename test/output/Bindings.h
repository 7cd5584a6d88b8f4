// Each name in the output must mean the declaration that it meant in the source.
#pragma once

#include "Counterparts.h"

namespace unbracket {

struct NameCounts {
  unsigned copied = 0, written = 0;
  /// Copied names for which the source's tree has no declaration to compare with.
  unsigned unpaired = 0;
};

NameCounts checkBindings(Comparison &both, const Counterparts &counterparts);

} // namespace unbracket
