// A send whose receiver depends on a template's argument becomes a call of an overloaded function. There is one
// overload for each method and receiver that an instantiation needs, just after that method's declaration.
//
//   template <class T> auto size(T *object) { return [object size]; }
//
//   template <class T> auto size(T *object) { return send_size(ub::late(), ub::get(object)); }
//   namespace ub { static inline int send_size(late, Crate *ub_self) { return <send>(ub_self, sel_size); } }
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

/// True if the expression depends on a template's argument in a way that only its instantiations can lower.
bool indexDependent(Site &site, const clang::Expr *expression);

/// Whether a variable or member of a template is a strong pointer in some instantiation.
bool ownsWhenInstantiated(const Analyses &facts, const clang::DeclaratorDecl *declaration);
/// Whether a template's parameter is an Objective-C class in some instantiation.
bool isEverAClass(const Analyses &facts, clang::QualType parameter);

bool anyTypeArgument(llvm::ArrayRef<clang::TemplateArgument> arguments, llvm::function_ref<bool(clang::QualType)> test);

} // namespace unbracket::cxx
