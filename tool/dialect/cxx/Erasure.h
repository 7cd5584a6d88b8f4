// C++ has one type for `id` and `id<Named>`, and one for `NSArray *` whatever its type arguments. A template that would
// tell them apart is refused.
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

#include "clang/AST/ExprCXX.h"

namespace unbracket::cxx {

/// For an explicit specialisation, or a class template that has static variables.
void checkSpecializations(Site &site, const clang::Decl *declaration);
/// An object's type is its owner's, as std::any has it. `id<Named>` gets one of its own.
void indexTypeid(Site &site, const clang::CXXTypeidExpr *question);
/// For std::is_same and its kin.
void checkComparison(Site &site, const clang::TemplateDecl *trait,
                     llvm::ArrayRef<clang::TemplateArgumentLoc> arguments);

} // namespace unbracket::cxx
