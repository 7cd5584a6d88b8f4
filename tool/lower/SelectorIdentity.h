// A selector whose address matters: it is compared, or becomes a key. A runtime may have several for one name.
//
//   _cmd == @selector(take:)                     UB_UNIQUE(_cmd) == sel_take_
//   objc_getAssociatedObject(self, _cmd)         objc_getAssociatedObject(self, UB_UNIQUE(_cmd))
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

void indexSelectorIdentity(Unit &unit, const Ancestry &ancestry, const clang::Expr *expression);

} // namespace unbracket
