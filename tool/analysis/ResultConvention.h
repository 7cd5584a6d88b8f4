// Where gcc returns a value, which decides the dispatcher's entry point and who zeroes the result for nil.
//
// This follows the target's psABI as gcc implements it. Clang's answer differs for a struct with a flexible array
// and for one with a weak member, and it is gcc that compiles both sides of the call.
#pragma once

#include "clang/AST/ASTContext.h"

namespace unbracket {

enum class ResultConvention {
  Registers, ///< The dispatcher clears them for nil.
  Uncleared, ///< Anywhere that moves no argument, and that the dispatcher does not wholly clear.
  X87,
  ComplexX87,
  Memory, ///< Through a hidden pointer, which comes before the receiver.
};

ResultConvention resultConventionOf(clang::QualType type, const clang::ASTContext &context);

} // namespace unbracket
