// A selector whose address matters: it is compared, or becomes a key. A runtime may have several for one name.
//
//   _cmd == @selector(take:)                     UB_UNIQUE(_cmd) == sel_take_
//   objc_getAssociatedObject(self, _cmd)         objc_getAssociatedObject(self, UB_UNIQUE(_cmd))
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

void indexSelectorIdentity(Site &site, const clang::Expr *expression);

} // namespace unbracket
