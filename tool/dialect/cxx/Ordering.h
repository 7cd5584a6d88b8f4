// C++ leaves the order of a call's arguments open. Objective-C++ has only ever met clang's, and gcc's is the reverse.
// Where that can be seen, a constructor gets braces, and the operands of anything else run ahead of it.
//
//   Point p(next(), next());      Point p{next(), next()};
//   p.set(next(), next());        ub::in_order{next(), next()}.then([&](auto &&arg1, auto &&arg2) -> decltype(auto) {
//                                   return p.set(UB_FORWARD(arg1), UB_FORWARD(arg2));
//                                 });
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

#include "clang/AST/ExprCXX.h"

namespace unbracket::cxx {

class Ordering {
public:
  /// Call for each expression, parents first.
  void index(Site &site, const clang::Expr *expression);

private:
  using Operands = llvm::SmallVector<const clang::Expr *>;

  /// `span` is written in the lambda, inside `Type(...)` if `made` is given.
  void runAhead(Site &site, const clang::Expr *node, Span span, const Operands &operands, clang::QualType made = {});
  bool putInBraces(Site &site, clang::SourceRange parentheses, const Operands &written,
                   llvm::ArrayRef<const clang::CXXConstructExpr *> constructions);
  void indexConstruction(Site &site, const clang::CXXConstructExpr *construction);

  /// What stands for each operand that the walk has yet to reach.
  llvm::DenseMap<const clang::Expr *, Writer> pending;
};

} // namespace unbracket::cxx
