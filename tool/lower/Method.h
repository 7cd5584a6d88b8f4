// A method is a function of self and _cmd.
//
//   - (int)take:(int)amount { ... }      static int Shelf_take_(Shelf *self, SEL _cmd, int amount) { ... }
#pragma once

#include "lower/Unit.h"

namespace unbracket {

/// The head of a method's function.
Text methodSignature(Unit &unit, const clang::ObjCMethodDecl *method);

/// Declares the function of a method that this file defines before the current declaration, and returns its name.
llvm::StringRef declareMethod(Unit &unit, const clang::ObjCMethodDecl *method);

/// The function of an objc_direct method, which is declared before the current declaration if need be.
llvm::StringRef declareDirectMethod(Unit &unit, const clang::ObjCMethodDecl *method);

/// The statements with which a direct method does what a send would have done: answer for nil, initialize its class.
Text directPrologue(Unit &unit, const clang::ObjCMethodDecl *method);

/// A C function whose parameters need taking care of.
void indexFunction(Unit &unit, const clang::FunctionDecl *function);

Text lowerMethod(Unit &unit, const clang::ObjCMethodDecl *method);

} // namespace unbracket
