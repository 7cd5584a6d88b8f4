// Properties, subscripts and ivars that only a template's instantiations find to be such. They use overloads as
// LateSends does, and stay C++'s own for any other instantiation.
//
//   object.count              ub_get_count(ub::late(), object)
//   object.count += 2         UB_PROPERTY(count, object) += 2
//   table[key] = value        ub::subscript(table, key) = value
//   object->_count            ub_ivar_count(ub::late(), object)
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

/// True if the expression is one of those.
bool indexLateMember(Site &site, const clang::Expr *expression);

} // namespace unbracket::cxx
