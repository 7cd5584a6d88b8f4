// What the instantiations of a file's own templates make of their Objective-C, by the place where it was written.
#pragma once

#include "clang/AST/ExprObjC.h"

namespace unbracket {

struct Instantiations {
  using Sends = llvm::DenseMap<clang::SourceLocation, llvm::SmallVector<const clang::ObjCMessageExpr *>>;

  void collect(clang::Decl *declaration);

  Sends sends;                                           ///< By the opening bracket.
  Sends accessors;                                       ///< By the property's name.
  llvm::DenseSet<clang::SourceLocation> others;          ///< An ivar's name, or a subscript's closing bracket.
  llvm::DenseSet<clang::SourceLocation> owners;          ///< The names of strong variables and members.
  llvm::DenseSet<clang::SourceLocation> classParameters; ///< Template parameters that stand for a class.
};

} // namespace unbracket
