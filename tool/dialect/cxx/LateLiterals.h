// Literals whose method, text or length only a template's instantiations know.
//
//   @(value)           ub::box(value), with an overload of ub_box for each type
//   @encode(T)         the string; or, if they differ, ub_encode(ub::late(), ub::type<T>())
//   @[ values... ]     a send with ub::objects{values...}
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

/// True if the expression is one of those.
bool indexLateLiteral(Site &site, const clang::Expr *expression);

} // namespace unbracket::cxx
