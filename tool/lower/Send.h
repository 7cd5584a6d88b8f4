// Message sends.
//
//   [shelf take:3]      UB_CAST(int (*)(id, SEL, int), objc_msgSend)(shelf, sel_take_, 3)
//   [super take:3]      UB_CAST(int (*)(struct ub_super *, SEL, int), objc_msgSendSuper)(UB_SUPER(self, class_Shelf),
//   ...) [view frame]        (view ? UB_CAST(Rect (*)(id, SEL), objc_msgSend_stret)(view, sel_frame) : UB_ZERO(Rect))
#pragma once

#include "lower/Sequence.h"

namespace unbracket {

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
  bool mayBeNil = true;
  bool isDiscarded = false;
  /// The arguments, by their place in `operands`, that the method would release. With a nil receiver we must.
  llvm::SmallVector<size_t, 0> givenAway;
  /// For an init sent to self or super under ARC, which takes self and whose result replaces it.
  bool replacesSelf = false;
  Shortcut shortcut;

  /// A message that the language itself sends to a class, for a literal.
  static Message toClass(Unit &unit, const clang::ObjCInterfaceDecl *interface, const clang::ObjCMethodDecl *method,
                         bool withReceiver = true);
};

Text writeMessage(Unit &unit, const Message &message);
/// The class or metaclass whose superclass a send to super starts at.
Text ownerOfSuperSend(Unit &unit);
Text lowerSend(Unit &unit, const clang::ObjCMessageExpr *send);

/// The user's own cast of objc_msgSend, about which gcc would warn.
void indexDispatcherCast(Unit &unit, const Ancestry &ancestry, const clang::CStyleCastExpr *cast);

} // namespace unbracket
