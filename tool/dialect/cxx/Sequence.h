// Fixing the order of evaluation in C++. A statement of its own would end the life of an operand's temporaries, so the
// operands are the arguments of a lambda, which holds the rest.
//
//   [[shop shelf] take:next()]
//
//   ub::in_order{<[shop shelf]>, next()}.then([](Shelf *receiver, int arg1) { return <send>(receiver, sel_take_, arg1);
//   })
#pragma once

#include "emit/Dialect.h"
#include "emit/Emitter.h"

namespace unbracket::cxx {

/// Values and statements that lead up to a value. With none, the value stands alone.
class Sequence {
public:
  explicit Sequence(Emitter &out) : out(out) {}

  /// Evaluates a value, and returns its name.
  Text keep(clang::QualType type, const llvm::Twine &name, Text value);
  /// Evaluates all the operands at once, in order, and returns their names.
  llvm::SmallVector<Text> keepAll(llvm::ArrayRef<Operand> operands, llvm::StringRef nameOfFirst);
  void add(Text statement) { statements.push_back(statement); }
  Text finish(Text value);
  bool isEmpty() const { return statements.empty() && levels.empty(); }

private:
  struct Level {
    llvm::SmallVector<Text> values;
    llvm::SmallVector<std::string> parameters;
    bool isCall = false; ///< So its lambda needs nothing else, and may return a reference.
  };
  Text pass(Level &level, clang::QualType type, llvm::StringRef name, Text value);

  Emitter &out;
  llvm::SmallVector<Level, 1> levels;
  llvm::SmallVector<Text> statements;
};

Text inOrder(Emitter &out, llvm::ArrayRef<Operand> operands, llvm::StringRef nameOfFirst, Dialect::Consumer use);

} // namespace unbracket::cxx
