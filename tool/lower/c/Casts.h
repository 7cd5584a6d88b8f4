// The two commonest ways to make gcc agree with clang about an expression: say its type, or say its value.
//
//   page.number << 12           ((uint64_t)page.number) << 12
//   __builtin_bitreverse8(1)    ((unsigned char)128)
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

/// `value` is safe after a cast.
Text castTo(Emitter &out, clang::QualType type, Text value);

/// Casts the expression, as it is otherwise written, to the type that clang gave it.
void spellType(Site &site, const clang::Expr *expression, llvm::StringRef construct);

/// Replaces an integer expression by its value. False if clang cannot work that out.
bool spellValue(Site &site, const clang::Expr *expression);

/// Whether a node begins in the body of a macro that gcc has its own definition of.
bool isFromSystemMacro(const Site &site, const clang::Stmt *node);

} // namespace unbracket
