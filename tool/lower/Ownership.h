// ARC in expressions. Clang has marked each change of ownership with an implicit cast; this writes them out, and
// drops a release that would only undo the retain next to it.
//
//   item = [Item new];      ub_store_owned(&item, <send>(class_Item, sel_new))
//   item = [shelf top];     ub_store_owned(&item, ub_claim_returned(<send>(shelf, sel_top)))
//   item = other;           ub_store_strong(&item, other)
//   use(weakItem);          use((temp1 = ub_load_weak_retained(&weakItem)))
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

void indexOwnership(Unit &unit, const Ancestry &ancestry, const clang::Expr *expression);

/// The value of an expression, retained. A block is copied.
Text retained(Unit &unit, const clang::Expr *expression);

/// Whether an expression has its object retained anyway, and then that object, as an id.
bool isAlreadyOwned(const clang::Expr *expression);
Text alreadyOwned(Unit &unit, const clang::Expr *expression);

/// An id as a value of `type`. In C that needs a cast only for a pointer with the NSObject attribute.
Text fromObject(Unit &unit, clang::QualType type, Text object);

/// Null if the cast has nothing to do with ownership.
Text lowerOwnershipCast(Unit &unit, const clang::ImplicitCastExpr *cast);

/// Stores an unretained value in a variable, as its ownership asks.
Text assignUnowned(Unit &unit, clang::QualType type, Text place, Text value);

} // namespace unbracket
