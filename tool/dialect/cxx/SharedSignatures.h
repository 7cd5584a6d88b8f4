// C passes a struct that owns objects as its bytes, and C++ by address. So one that a C file could share is refused.
#pragma once

#include "emit/Site.h"

namespace unbracket::cxx {

/// In the signature of a method or of an extern "C" function.
void checkSharedSignature(Site &site, const clang::Decl *callee, clang::SourceLocation use);

/// In that of a value which is a block or a pointer to a function.
void checkSharedCallback(Site &site, const clang::Expr *value);

} // namespace unbracket::cxx
