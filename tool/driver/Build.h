// Carries out a request as cc would: lowers what needs it, has the back end compile everything, and links.
#pragma once

#include "driver/Request.h"
#include "frontend/Installation.h"

namespace unbracket {

/// False if clang or the back end has reported an error. A source with errors does not stop the others from being
/// compiled, but it does stop the link.
llvm::Expected<bool> build(const Request &request, const Installation &installation);

} // namespace unbracket
