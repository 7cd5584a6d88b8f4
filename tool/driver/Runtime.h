// --runtime=gnustep: GNUstep's headers and libraries, behind the adapter. The lowering does not know of it.
#pragma once

#include "driver/Request.h"
#include "frontend/Installation.h"

namespace unbracket {

/// Adds the flags that the request's runtime needs to compile, and renames its frameworks.
llvm::Error applyRuntime(Request &request, const Installation &installation);

} // namespace unbracket
