// What the instantiations of a file's own templates made of each expression, type and declaration in them. Clang has
// put no conversion on an operand whose consumer it cannot know yet; its instances have them all.
//
//   template <class T> void show(T value) { NSLog(@"%@", value); }
//
//   value     as written: the bare name       in show<NSString *>: a load of a strong variable, passed to a call
#pragma once

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/TypeLoc.h"

namespace unbracket {

/// An expression that the user wrote, with what clang made around it.
struct Instance {
  const clang::Expr *written = nullptr;
  /// Innermost first.
  llvm::SmallVector<const clang::Expr *, 2> conversions;
  /// What takes the value: a statement or an expression, or else a declaration.
  const clang::Stmt *consumer = nullptr;
  const clang::Decl *declaration = nullptr;

  const clang::Expr *whole() const { return conversions.empty() ? written : conversions.back(); }
};

class Instantiations {
public:
  void collect(clang::Decl *declaration);

  /// Null unless the user wrote the expression, and in a template.
  const Instance *asWritten(const clang::Expr *pattern) const;
  llvm::ArrayRef<Instance> of(const clang::Expr *pattern) const {
    return find(expressions, keyOf(pattern->getSourceRange()));
  }
  /// These two answer alike for each declaration of one function or variable.
  llvm::SmallVector<clang::QualType> of(clang::TypeLoc pattern) const;
  llvm::ArrayRef<const clang::DeclaratorDecl *> of(const clang::DeclaratorDecl *pattern) const;
  /// The constructor calls that end at a parenthesis.
  llvm::ArrayRef<const clang::CXXConstructExpr *> constructionsAt(clang::SourceLocation closing) const {
    return find(constructions, keyOf(closing));
  }
  /// What a partial specialisation's parameters stood for, each time that it was chosen.
  llvm::ArrayRef<const clang::TemplateArgumentList *> argumentsOf(const clang::Decl *partial) const {
    return find(arguments, keyOf(partial->getLocation()));
  }

  /// Whether a variable or member of a template is a strong or weak pointer in some instantiation.
  bool everOwns(const clang::DeclaratorDecl *pattern) const;

private:
  class Collector;
  using Key = std::pair<clang::SourceLocation, clang::SourceLocation>;
  template <typename Value> using Table = llvm::DenseMap<Key, llvm::SmallVector<Value, 1>>;

  static Key keyOf(clang::SourceRange range) { return {range.getBegin(), range.getEnd()}; }
  template <typename Value> static llvm::ArrayRef<Value> find(const Table<Value> &table, Key key) {
    const auto found = table.find(key);
    return found == table.end() ? llvm::ArrayRef<Value>() : found->second;
  }

  llvm::DenseMap<const clang::Expr *, Instance> patterns;
  Table<Instance> expressions;
  Table<clang::QualType> types;
  /// The places where one declaration has one type, and which of those a place belongs to.
  using Likeness = std::pair<const clang::Decl *, const clang::Type *>;
  llvm::DenseMap<Likeness, llvm::SmallVector<Key, 1>> alike;
  llvm::DenseMap<Key, Likeness> likenesses;
  Table<const clang::DeclaratorDecl *> declarations;
  Table<const clang::CXXConstructExpr *> constructions;
  Table<const clang::TemplateArgumentList *> arguments;
};

/// Whether clang made the declaration from a template. Its locations are then those of the template's own tokens.
bool isInstantiation(const clang::Decl *declaration);

} // namespace unbracket
