// Where C wants a constant, clang takes whatever it can work out, such as a const variable. gcc does not, and a body
// that has moved no longer has the variable.
//
//   const int limit = 3;
//   case limit:                   case 3:
//   ^{ static int left = limit;   static int left = ((int)3);
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

/// Call before the expression is indexed.
void foldConstant(Site &site, const clang::Expr *expression);

/// A const automatic variable, named where only its value can be meant.
void indexConstantVariable(Site &site, const clang::DeclRefExpr *reference, const clang::VarDecl *variable);

} // namespace unbracket
