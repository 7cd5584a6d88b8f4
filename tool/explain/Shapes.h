// What the page draws: each class's ancestry and ivars, and each block's fields. Offsets and sizes are in bits.
#pragma once

#include "lower/Unit.h"

#include "llvm/Support/JSON.h"

namespace unbracket {

/// Those that the file implements.
llvm::json::Array describeClasses(const Unit &unit);

llvm::json::Object describeBlock(const Unit &unit, const clang::BlockExpr *block);

} // namespace unbracket
