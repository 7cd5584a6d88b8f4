// Objects as values in Objective-C++. An lvalue that owns is a ub::strong or a ub::weak, and an rvalue is a plain
// pointer. So a load takes the pointer out, and a value from which C++ deduces a type is made an owner first.
//
//   use(item)                    use(item.get())
//   Item *item = [Item new];     ub::strong<Item *> item = ub::adopt<Item *>(<send>(class_Item, sel_new));
//   auto copy = item;            auto copy = ub::own(item.get());
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket::cxx {

void indexValue(Unit &unit, const Ancestry &ancestry, const clang::Expr *expression);
void indexVariable(Unit &unit, const clang::VarDecl *variable);

/// Null if the cast needs nothing of its own.
Text lowerCast(Unit &unit, const clang::ImplicitCastExpr *cast);

/// A variable as an lvalue, given the text that names it.
Text lowerVariable(Unit &unit, const clang::VarDecl *variable, Text name);
/// The object that a variable holds.
Text objectIn(Unit &unit, const clang::VarDecl *variable);

/// What stands under a node that clang made around an operand; null for any other node.
const clang::Expr *implicitOperandOf(const clang::Expr *node);

/// Makes a call's writeback arguments be stored as soon as it returns.
Text withWriteback(Unit &unit, llvm::ArrayRef<const clang::Expr *> arguments, Text call);

} // namespace unbracket::cxx
