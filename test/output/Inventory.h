// What a syntax tree declares and names. One walk serves the source and the output.
#pragma once

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprObjC.h"

namespace unbracket {

struct Mention {
  clang::SourceLocation location;
  const clang::NamedDecl *declaration;
  bool isInType = false;
};

struct Inventory {
  /// A bare ivar and `super` are uses of `self`, which is declared at its method's first token.
  std::vector<Mention> uses, declarations;
  std::vector<const clang::Expr *> expressions;
};

Inventory takeInventory(clang::ASTContext &context, bool ofMainFileOnly);

} // namespace unbracket
