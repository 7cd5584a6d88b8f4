// The names of functions, where C++ would find another function or none.
//
//   void show(id);  void show(id<Named>);      void show(id);  void show_1b2f07c4(id);
//   void (*keep)(Item *) = store<Item *>;      ... = ub::plain_function<store<ub::strong<Item *>>>::call;
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

/// Renames an overload that only a protocol, a type argument or an ownership qualifier tells from an earlier one.
void nameOverload(Site &site, const clang::FunctionDecl *function);

/// For an expression that names a function.
void indexFunctionName(Site &site, const clang::Expr *expression);

} // namespace unbracket::cxx
