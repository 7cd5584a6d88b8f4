// In a template, clang has not yet put in the loads, conversions and retains of an operand. Each that some
// instantiation has is written as an adaptor, which does it to an object and nothing to any other value.
//
//   NSLog(format, values...);           NSLog(format, ub::get(values)...);
//   auto first = list.front();          auto first = ub::own(list.front());
//   body(&error);                       body(ub::lend(&error, true).address());
//   return static_cast<T *>(object);    return ub::autoreleased(((ub::unwrapped<T *>)object));
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

void indexAdaptors(Site &site, const clang::Expr *expression);

/// Whether an lvalue in a template has instances, and each only has its value read.
bool isOnlyLoaded(const Site &site, const clang::Expr *place);

} // namespace unbracket::cxx
