// A method is a function of self and _cmd.
//
//   - (int)take:(int)amount { ... }      static int Shelf_take_(Shelf *self, SEL _cmd, int amount) { ... }
#pragma once

#include "emit/Emitter.h"

namespace unbracket {

/// The head of a method's function.
Text methodSignature(Emitter &out, const clang::ObjCMethodDecl *method);

/// Declares the function of a method that this file defines before the current declaration, and returns its name.
llvm::StringRef declareMethod(Emitter &out, const clang::ObjCMethodDecl *method);

/// The function of an objc_direct method, which is declared before the current declaration if need be.
llvm::StringRef declareDirectMethod(Emitter &out, const clang::ObjCMethodDecl *method);

/// The statements with which a direct method does what a send would have done: answer for nil, initialize its class.
Text directPrologue(Emitter &out, const clang::ObjCMethodDecl *method);

Text lowerMethod(Emitter &outside, const clang::ObjCMethodDecl *method);

} // namespace unbracket
