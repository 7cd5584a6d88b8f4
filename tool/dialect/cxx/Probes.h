// A concept, or an argument of a partial specialisation, may ask whether a type has a property or a method. Clang keeps
// no instances of that, so each class that has it gets an overload, which is only declared.
//
//   decltype(std::declval<T>().length)       decltype(ub_has_length(ub::late(), std::declval<T>()))
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

/// True if the expression is such a question.
bool indexProbe(Site &site, const clang::Expr *expression);

} // namespace unbracket::cxx
