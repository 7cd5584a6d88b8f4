// What blocks and @try share: writing a region as a function after the user's, and moving to file scope the local
// declarations that such a function must see.
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// Renders a function for `region`, and puts it after the current declaration.
void outline(Unit &unit, const Region *region, llvm::function_ref<Text()> writeFunction);

/// Call before indexing. Names the declarations that will move, and returns those that really do.
llvm::SmallVector<const clang::NamedDecl *> planHoisting(Unit &unit, llvm::ArrayRef<const clang::NamedDecl *> locals,
                                                         llvm::StringRef owner);
/// Puts them before the current declaration, which begins at the token `start`.
void writeHoisted(Unit &unit, llvm::ArrayRef<const clang::NamedDecl *> hoisted, unsigned start);

} // namespace unbracket
