// Leads each node to the rules for plain C that gcc would read otherwise than clang. Most nodes need none.
//
//   s.page << 12                     BitFields
//   asm("" : : "i"(limit))           asm("" : : "i"(4))
//   typeof_unqual(limit) copy;       __typeof__(int) copy;
#pragma once

#include "emit/Site.h"

namespace unbracket {

void indexPlainC(Site &site, const clang::Decl *declaration);
void indexPlainC(Site &site, clang::TypeLoc type);
/// A statement or an expression.
void indexPlainC(Site &site, const clang::Stmt *node);

} // namespace unbracket
