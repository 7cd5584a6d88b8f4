// ARC in expressions. Clang has marked each change of ownership with an implicit cast; this writes them out, and lets
// a consumer take over a reference where it would otherwise retain what is about to be released.
//
//   item = [Item new];      ub_store_owned(&item, <send>(class_Item, sel_new))
//   item = [shelf top];     ub_store_owned(&item, ub_claim(<send>(shelf, sel_top)))
//   item = other;           ub_store_strong(&item, other)
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

/// The casts that change ownership, and structs that own objects as values.
void indexOwnership(Site &site, const clang::Expr *expression);
/// An assignment to something that owns.
void indexAssignment(Site &site, const clang::BinaryOperator *assignment);
/// Braces whose elements become members that own.
void indexInitializer(Site &site, const clang::InitListExpr *list);

/// The value of an expression, retained. A block is copied. Its edits outside `layer` are left out.
Text retained(Emitter &out, const clang::Expr *expression, Layer layer = Layer::List);
/// The object of a node that `isAlreadyOwned`, as an id.
Text takeOwned(Emitter &out, const clang::Expr *node);

/// A C pointer with the NSObject attribute is counted like an object, but C sees another type.
Text asObject(Emitter &out, clang::QualType type, Text value);

/// An object that must live as long as the statement that uses it. Under ARC that may take a variable.
struct HeldObject {
  Text declaration = nullptr;
  Text value = nullptr;
};
HeldObject holdObject(Emitter &out, const clang::Expr *object, llvm::StringRef name);

/// Null if the cast has nothing to do with ownership.
Text lowerOwnershipCast(Emitter &out, const clang::ImplicitCastExpr *cast);

} // namespace unbracket
