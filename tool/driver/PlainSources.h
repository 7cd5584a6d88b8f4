// Which C and C++ sources are lowered although they hold no Objective-C.
//
// A header must mean the same in every file of a program. So a source whose headers would give gcc another branch than
// they give the Objective-C files goes through clang's parser as those do, and so does one that uses nullability.
#pragma once

#include "driver/Request.h"
#include "frontend/Installation.h"

namespace unbracket {

/// Marks those inputs as needing to be lowered.
void adoptPlainSources(Request &request, const Installation &installation);

} // namespace unbracket
