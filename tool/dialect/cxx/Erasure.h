// C++ has one type for `id` and `id<Named>`, and one for `NSArray *` whatever its type arguments. A template that would
// tell them apart is refused.
#pragma once

#include "emit/Site.h"

namespace unbracket::cxx {

/// For an explicit specialisation, or a class template that has static variables.
void checkSpecializations(Site &site, const clang::Decl *declaration);
/// For std::is_same and its kin.
void checkComparison(Site &site, const clang::TemplateDecl *trait,
                     llvm::ArrayRef<clang::TemplateArgumentLoc> arguments);

} // namespace unbracket::cxx
