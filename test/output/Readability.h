// What the output owes its reader: short lines, named temporaries, plain statements and a short opening.
#pragma once

#include "Comparison.h"

namespace unbracket {

void checkReadability(Comparison &both);

} // namespace unbracket
