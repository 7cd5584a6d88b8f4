// The parts of a function that become functions of their own, and what crosses their borders.
//
//   int total = 0;
//   for (...)
//     @try { total += ^{ return step; }(); break; } @finally { ... }
//
// The body of the @try is a region that captures `total` and `step` and has one exit, the break. The block is a
// region inside it.
#pragma once

#include "analysis/Variables.h"
#include "frontend/Source.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetVector.h"

#include <deque>

namespace unbracket {

struct Region;

/// A jump out of a @try.
struct Exit {
  enum Kind { Return, Break, Continue, Goto };

  Kind kind = Return;
  const Region *target = nullptr; ///< Where it lands; null for the function that the user wrote.
  const clang::LabelDecl *label = nullptr;
  unsigned labelNumber = 0;

  bool operator==(const Exit &) const = default;
};

struct Region {
  /// A @try with both handlers and a @finally is a TryBody inside a TryWithHandlers.
  /// C++ has lambdas, and outlines only a @finally.
  enum Kind { Block, TryBody, TryWithHandlers, Lambda, Finally };

  Kind kind = Block;
  Region *parent = nullptr;
  llvm::SmallSetVector<const clang::VarDecl *, 4> captures;
  llvm::SmallVector<Exit, 1> exits;
  bool startsVariadicArguments = false;
  bool callsAlloca = false;
  /// The calls that ask about the frame of the function that the user wrote.
  llvm::SmallVector<const clang::CallExpr *, 0> frameQueries;

  bool usesThis = false;
  const clang::LambdaExpr *lambda = nullptr;

  bool isTry() const { return kind == TryBody || kind == TryWithHandlers; }
};

/// How code in some region reaches a variable.
enum class Reach {
  ByName,       ///< It is declared there, or the region's function begins with a copy of it.
  ThroughBlock, ///< block->name
  ByPointer,    ///< *name
  Absent,       ///< It is named only for its type, so nothing captured it.
};

class Regions {
public:
  Regions(const Variables &variables, const Source &source) : variables(variables), source(source) {}

  /// Finds the regions of a top-level declaration.
  void analyse(clang::Decl *declaration);
  bool hasRegions(const clang::Decl *declaration) const { return withRegions.contains(declaration); }
  /// Its local declarations that must move to file scope for the regions' functions to see them, in their order.
  llvm::ArrayRef<const clang::NamedDecl *> hoistedFrom(const clang::Decl *declaration) const;
  bool isHoisted(const clang::Decl *local) const { return hoisted.contains(local); }
  size_t count() const { return storage.size(); }

  /// The region that a block's declaration, the body of a @try or a @catch opens; otherwise null.
  const Region *openedBy(const void *node) const { return opened.lookup(node); }
  /// For a jump that leaves its region.
  const Exit *exitOf(const clang::Stmt *jump) const;
  Reach reach(const clang::VarDecl *variable, const Region *from) const;
  const Region *homeOf(const clang::Decl *local) const { return homes.lookup(local); }
  bool isDeclaredIn(const clang::Decl *local, const Region *region) const { return homeOf(local) == region; }
  /// Whether any region reaches for the variable.
  bool isCaptured(const clang::VarDecl *variable) const { return captured.contains(variable); }
  /// In C++, the innermost block or lambda around `from` that has its own copy of a variable; null if none has.
  const Region *copierOf(const clang::VarDecl *variable, const Region *from) const;
  /// In C++, whether that copy is of an object that is counted by hand, and which a block's copy must retain.
  bool isCountedByBlock(const clang::VarDecl *variable, const Region *from) const;
  /// Whether a function, method or block calls alloca inside a @try.
  bool allocatesInTry(const clang::Decl *function) const { return allocators.contains(function); }
  /// Whether another local declaration of the same function has the same name.
  bool sharesName(const clang::NamedDecl *declaration) const { return namesakes.contains(declaration); }

private:
  friend class RegionFinder;

  const Variables &variables;
  const Source &source;
  std::deque<Region> storage;
  llvm::DenseMap<const void *, Region *> opened;
  llvm::DenseMap<const clang::Decl *, Region *> homes;
  llvm::DenseMap<const clang::Stmt *, Exit> exits;
  llvm::DenseSet<const clang::Decl *> namesakes, allocators, hoisted, withRegions, captured;
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const clang::NamedDecl *, 0>> hoistedLocals;
};

} // namespace unbracket
