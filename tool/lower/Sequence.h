// Fixing the order of evaluation with named temporaries, and giving storage to what must outlive them.
//
//   [[shop shelf] take:next()]
//
//   ({ Shelf *receiver = <[shop shelf]>; <send>(receiver, sel_take_, next()); })
#pragma once

#include "lower/Ancestry.h"
#include "lower/Unit.h"

namespace unbracket {

struct Operand;

/// Statements that lead up to a value. With none, the value stands alone.
///
/// In C++ a statement expression would end the life of its operands' temporaries, so there the operands are the
/// arguments of a lambda, which holds the rest.
class Sequence {
public:
  explicit Sequence(Unit &unit) : unit(unit) {}
  Sequence(const Sequence &) = delete;
  Sequence &operator=(const Sequence &) = delete;
  ~Sequence();

  /// Call before rendering any operand that will stand inside.
  void open();
  /// Declares a temporary and returns its name.
  Text keep(clang::QualType type, const llvm::Twine &name, const Writer &value);
  void add(Text statement);
  Text finish(Text value);
  bool isEmpty() const { return statements.empty() && levels.empty(); }

  /// For C++: evaluates all the operands at once, in order, and returns their names.
  llvm::SmallVector<Text> keepAll(llvm::ArrayRef<Operand> operands, llvm::StringRef nameOfFirst);
  bool isCxx() const { return unit.isCxx(); }

private:
  struct Level {
    llvm::SmallVector<Text> values;
    llvm::SmallVector<std::string> parameters;
    bool isCall = false; ///< So its lambda needs nothing else, and may return a reference.
  };
  Text pass(Level &level, clang::QualType type, llvm::StringRef name, Text value);

  llvm::SmallVector<Level, 1> levels;
  Unit &unit;
  llvm::SmallVector<Text> statements;
  bool isOpen = false;
};

/// Something to evaluate as part of a call.
struct Operand {
  clang::QualType type;
  Effects effects;
  Writer write;
  /// Whether writing it twice is as good as writing it once.
  bool isRepeatable = false;
  /// The token whose line break and comments go before it.
  unsigned leadToken = NoIndex;
  /// If set, it is used in place of `write`, and adds statements of its own.
  std::function<Text(Sequence &)> prepare;
  /// Whether it goes into a temporary even if nothing later conflicts with it.
  bool isKept = false;
  /// Whether it may need parentheses as a macro's argument.
  bool hasBareComma = false;
  /// Whether it names no local variable.
  bool isLiteral = false;

  static Operand of(Unit &unit, const clang::Expr *expression, clang::QualType type);
  static Operand fixed(clang::QualType type, Text text);
};

/// Renders operands that C may then evaluate in any order, with the result of evaluating them from left to right.
/// With `effectsFirst`, whatever has an effect goes into a temporary. `firstIsRepeated` is for a receiver or a callee.
llvm::SmallVector<Text> evaluateInOrder(Sequence &sequence, llvm::ArrayRef<Operand> operands,
                                        llvm::StringRef nameOfFirst, bool firstIsRepeated, bool effectsFirst);

/// Lets the lowering of the current node add to `unit.currentStatement.storage`. Returns whether the node may run
/// several times for one declaration of that storage, as a loop's condition does.
bool reserveStorage(Unit &unit, const Ancestry &ancestry);

} // namespace unbracket
