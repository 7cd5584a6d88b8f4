// Structs that gcc would lay out otherwise, or would not take.
//
//   struct __attribute__((packed)) Header;
//   struct Header { ... };                      struct Header { ... } __attribute__((packed));
//   union Bytes { int word; char all[]; };      union Bytes { int word; char all[0]; };
//
// Clang also pads a small _Atomic struct to a power of two. A member is given that padding, and a use of such a type
// whose padding would show in another way is refused.
#pragma once

#include "emit/Site.h"

namespace unbracket {

void indexLayout(Site &site, const clang::Decl *declaration);
void indexSizeOfAtomic(Site &site, const clang::UnaryExprOrTypeTraitExpr *question);

} // namespace unbracket
