// With --optimize, a send first tries the function that it will most likely reach, which gcc may then inline.
//
//   [shelf take:3]
//
//   static inline int send_Shelf_take_(id self, int arg1) {
//     if (!self) return UB_ZERO(int);
//     if (ub_guard_passes(&guard_Shelf_take_, ub_class_of(self))) return Shelf_take_(self, sel_take_, arg1);
//     return UB_CAST(int (*)(id, SEL, int), objc_msgSend)(self, sel_take_, arg1);
//   }
//   send_Shelf_take_(shelf, 3)
//
// That function is `inline` only for a send in a short loop, or to a one-line method of this file.
#pragma once

#include "emit/SendStrategy.h"

namespace unbracket {

class GuardedSends : public SendStrategy {
public:
  Shortcut shortcutFor(Emitter &out, const clang::ObjCMessageExpr *send, const Message &message) override;
  bool exportsMethod(const clang::ObjCMethodDecl *method) const override;
  Text exportMethods(Emitter &out, const clang::ObjCImplDecl *implementation) override;
};

} // namespace unbracket
