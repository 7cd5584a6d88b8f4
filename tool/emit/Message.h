// A call or a send, as the operands that it is written from.
#pragma once

#include "analysis/Effects.h"
#include "frontend/Transcript.h"
#include "render/Text.h"

#include "clang/AST/DeclObjC.h"

namespace unbracket {

class Emitter;

struct Operand {
  clang::QualType type;
  /// Either an expression, which is written with `write` if that is set, or text that is fixed.
  const clang::Expr *expression = nullptr;
  Text fixed = nullptr;
  std::function<Text(Emitter &)> write = nullptr;
  Effects effects = {};
  /// The token whose line break and comments go before it.
  unsigned leadToken = NoIndex;
  /// Whether it is written twice.
  bool isRepeated = false;
  /// Whether it must run ahead of the call, even if no later operand conflicts with it.
  bool isEarly = false;
  /// Whether it names no local variable.
  bool isLiteral = false;

  static Operand of(const clang::Expr *expression, clang::QualType type, const EffectAnalysis &effects) {
    return {type, expression, nullptr, nullptr, effects.of(expression)};
  }
  static Operand literal(clang::QualType type, Text text) { return {.type = type, .fixed = text, .isLiteral = true}; }
};

/// A function that takes the receiver and the arguments, and does what the send would.
struct Shortcut {
  llvm::StringRef name;
  bool takesSelector = false;
};

struct Message {
  clang::Selector selector;
  const clang::ObjCMethodDecl *method = nullptr; ///< Null if none is declared.
  clang::QualType resultType;
  llvm::SmallVector<Operand> operands; ///< The receiver, then the arguments.
  bool isToSuper = false;
  /// Whether a nil receiver needs more than the dispatcher does for it.
  bool testsNil = false;
  /// The arguments, by their place in `operands`, that the method would release. With a nil receiver we must.
  llvm::SmallVector<size_t, 0> givenAway;
  /// For an init sent to self or super under ARC, which takes self and whose result replaces it.
  bool replacesSelf = false;
  Shortcut shortcut;
};

} // namespace unbracket
