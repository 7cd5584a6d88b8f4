// Message sends.
//
//   [shelf take:3]   UB_CAST(int (*)(id, SEL, int), objc_msgSend)(shelf, sel_take_, 3)
//   [super take:3]   UB_CAST(int (*)(struct ub_super *, SEL, int), objc_msgSendSuper)(UB_SUPER(self, class_Shelf), ...)
//   [view frame]     (view ? UB_CAST(Rect (*)(id, SEL), objc_msgSend_stret)(view, sel_frame) : UB_ZERO(Rect))
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

#include "clang/AST/ExprObjC.h"

namespace unbracket {

Text lowerSend(Emitter &out, const clang::ObjCMessageExpr *send);
Text writeMessage(Emitter &out, const Message &message);

/// A message that the language itself sends, so far without operands.
Message messageFor(Emitter &out, const clang::ObjCMethodDecl *method);
/// The same with a class as its receiver: `interface`, or else the method's own.
Message messageToClass(Emitter &out, const clang::ObjCInterfaceDecl *interface, const clang::ObjCMethodDecl *method);
/// The class or metaclass whose superclass a send to super starts at.
Text ownerOfSuperSend(Emitter &out);

/// The user's own cast of objc_msgSend, about which gcc would warn.
void indexDispatcherCast(Site &site, const clang::CStyleCastExpr *cast);

} // namespace unbracket
