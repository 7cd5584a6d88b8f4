// Which references a function holds, as data. ARC's rules give every strong variable, capture, lock and result one of
// its own. This is the only place that may drop one, and only on proof that another owner outlives the use.
//
//   Item *first = [Item new];
//   Item *second = first;         borrowed: `first` never changes, and lives longer
//   ^{ Item *kept = first; }      owned: here `first` is a capture, which goes when the block does
//
// A capture, self, a for-in variable and a caller's argument prove nothing: any call may release their owner.
#pragma once

#include "analysis/Effects.h"
#include "analysis/Instantiations.h"
#include "analysis/Lifetime.h"
#include "analysis/Regions.h"

namespace unbracket {

struct Capture {
  /// What a copy of the block on the heap must do with it.
  enum Kind { Bytes, Object, Block, Weak, Aggregate, ByReference };

  const clang::VarDecl *variable = nullptr;
  Kind kind = Bytes;
  /// Whether even the block on the stack owns it.
  bool isOwnedOnStack = false;
};

/// What a function does with a parameter as it starts.
enum class ParameterPlan {
  Nothing,
  Retain,
  RetainIfObject, ///< Its type depends on a template's argument.
  Adopt,          ///< The caller has retained it.
  RegisterWeak,
  AdoptAggregate,
};

/// How a return statement comes by the reference that it hands over.
struct ReturnPlan {
  enum Kind {
    Retain,
    Lend, ///< It hands over none, because nothing can free the object before the caller has it.
    Move, ///< A local that is about to be released gives up its own.
  };
  Kind kind = Retain;
  const clang::VarDecl *local = nullptr;
};

class OwnershipPlan {
public:
  /// Without `optimizes`, variables and parameters are retained as they are written, which is easier to follow.
  OwnershipPlan(const Variables &variables, const Regions &regions, const EffectAnalysis &effects,
                const Instantiations &instantiations, bool optimizes)
      : variables(variables), regions(regions), effects(effects), instantiations(instantiations), optimizes(optimizes) {
  }

  /// Trivial for a strong variable that holds no reference of its own.
  Lifetime lifetimeOf(const clang::VarDecl *variable) const;
  /// Also for the variable of a handler.
  ParameterPlan planOf(const clang::VarDecl *parameter) const;
  /// Whether the caller hands over a reference that the parameter itself will not hold.
  bool releasesArgument(const clang::VarDecl *parameter) const;
  /// In the order of the block's fields: by falling alignment, as clang has them.
  llvm::SmallVector<Capture> capturesOf(const clang::BlockDecl *block) const;
  /// Whether a lock or a loop in `region` needs a reference of its own to its operand.
  bool retainsOperand(const clang::Expr *operand, const Region *region) const;
  /// For a returned object, given without clang's retain. `isAutoreleased` says that the caller will not own it.
  ReturnPlan planReturn(const clang::Expr *object, const Region *region, bool isAutoreleased) const;

private:
  /// The proof: code in `region` can count on the variable's reference for as long as it can name the variable.
  bool hasLastingOwner(const clang::VarDecl *variable, const Region *region) const;
  bool isBorrowed(const clang::VarDecl *variable) const;
  bool releasesNothingEarly(const clang::Decl *function) const;
  bool releasesOnExit(const clang::ObjCMethodDecl *method) const;
  bool canMove(const clang::VarDecl *variable, const Region *region) const;

  const Variables &variables;
  const Regions &regions;
  const EffectAnalysis &effects;
  const Instantiations &instantiations;
  bool optimizes;
  mutable llvm::DenseMap<const clang::Decl *, bool> methodsThatRelease;
};

} // namespace unbracket
