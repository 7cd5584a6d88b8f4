// What Cocoa's naming conventions say about a type, before any use has been seen.
//
//   contentSize -> CGSize     isHidden -> BOOL     UIEdgeInsetsMake -> UIEdgeInsets     CGPathRef -> struct CGPath *
#pragma once

#include "guess/Guesses.h"

namespace unbracket {

/// For a typedef of this name.
Slot typeByName(llvm::StringRef name);
/// For a property, or a method with this first keyword. Both may guess a typedef that the answer needs.
Slot memberByName(llvm::StringRef name, Guesses &guesses);
/// For a constant or a function's result.
Slot globalByName(llvm::StringRef name, bool isFunction, Guesses &guesses);
/// The geometry struct that has such a field, or nothing.
llvm::StringRef structWithField(llvm::StringRef field);

bool looksLikeMacro(llvm::StringRef name);
llvm::StringRef macroBodyByName(llvm::StringRef name);

} // namespace unbracket
