// Reports the pragmas that gcc cannot be made to follow: by what they say, or by where they stand.
#pragma once

#include "frontend/Chunks.h"

namespace unbracket {

void refusePragmas(const Transcript &transcript, const Tokens &tokens, const Headers &headers,
                   llvm::ArrayRef<Chunk> chunks, clang::ASTContext &context);

} // namespace unbracket
