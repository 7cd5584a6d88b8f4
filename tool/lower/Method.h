// A method is a function of self and _cmd.
//
//   - (int)take:(int)amount { ... }      static int Shelf_take_(Shelf *self, SEL _cmd, int amount) { ... }
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// The head of a method's function.
Text methodSignature(Unit &unit, const clang::ObjCMethodDecl *method);

Text lowerMethod(Unit &unit, const clang::ObjCMethodDecl *method);

} // namespace unbracket
