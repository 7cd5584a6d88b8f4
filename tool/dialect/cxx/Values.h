// Objects as values in Objective-C++. An lvalue that owns is a ub::strong or a ub::weak, and an rvalue is a plain
// pointer. So a load takes the pointer out, and a value from which C++ deduces a type is made an owner first.
//
//   use(item)                    use(item.get())
//   Item *item = [Item new];     ub::strong<Item *> item = ub::adopt<Item *>(<send>(class_Item, sel_new));
//   auto copy = item;            auto copy = ub::own(item.get());
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket::cxx {

void indexValue(Site &site, const clang::Expr *expression);
void indexVariable(Site &site, const clang::VarDecl *variable);

/// Null if the cast needs nothing of its own.
Text lowerCast(Emitter &out, const clang::ImplicitCastExpr *cast);

/// A variable as an lvalue, given the text that names it.
Text lowerVariable(Emitter &out, const clang::VarDecl *variable, Text name);
/// The object that a variable holds.
Text objectIn(Emitter &out, const clang::VarDecl *variable);

/// Makes a call's writeback arguments be stored as soon as it returns.
Text withWriteback(Emitter &out, llvm::ArrayRef<const clang::Expr *> arguments, Text call);

} // namespace unbracket::cxx
