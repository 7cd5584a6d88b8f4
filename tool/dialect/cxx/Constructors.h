// A constructor owns its parameters from the start, but has no statement that runs before its bases and members are
// made. Where one of those could release an argument, it delegates to a twin, and holds the objects while that runs.
//
//   Owner(Item *item) : Base(), item(item) {}
//
//   Owner(Item *item) : Owner(ub::keep(ub::own(item)), UB_FORWARD(item)) {}
//   Owner(ub::kept, Item *item) : Base(), item(item) {}
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

void indexConstructor(Site &site, const clang::CXXConstructorDecl *constructor);

} // namespace unbracket::cxx
