// What blocks and @try share: writing a region as a function after the user's, and moving to file scope the local
// declarations that such a function must see.
#pragma once

#include "emit/Emitter.h"

namespace unbracket {

/// Writes a function for `region`, and puts it after the current declaration.
void outline(Emitter &out, const Region *region, llvm::function_ref<Text(Emitter &)> writeFunction);

/// Call before indexing. Names the declarations that will move.
void nameHoisted(Names &names, const Regions &regions, llvm::ArrayRef<const clang::NamedDecl *> hoisted,
                 llvm::StringRef owner);
/// Puts them before the current declaration, which begins at the token `start`.
void writeHoisted(Emitter &out, llvm::ArrayRef<const clang::NamedDecl *> hoisted, unsigned start);

} // namespace unbracket
