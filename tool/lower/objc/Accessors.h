// Synthesized getters and setters.
//
//   @property (nonatomic, retain) Shop *shop;
//
//   static Shop *Shelf_shop(Shelf *self, SEL _cmd) { return Shelf_ivars(self)->_shop; }
//   static void Shelf_setShop_(Shelf *self, SEL _cmd, Shop *shop) { ub_store_strong(&Shelf_ivars(self)->_shop, shop); }
#pragma once

#include "emit/Emitter.h"

namespace unbracket {

Text synthesizeAccessors(Emitter &out, const clang::ObjCImplDecl *implementation);

} // namespace unbracket
