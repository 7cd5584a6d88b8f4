// What gcc is to read in place of each pragma, so that it does what clang would.
//
//   #pragma weak hook                    the same: both compilers agree
//   #pragma pack(push, WIRE)             #pragma pack(push, 1), because gcc expands no macro there
//   #pragma clang diagnostic push        nothing: it only steers warnings
//   #pragma scalar_storage_order ...     nothing: clang ignores it, so gcc must not see it
//   #pragma STDC FENV_ACCESS ON          refused: gcc has nothing for it
#pragma once

#include "clang/Lex/Preprocessor.h"

#include <string>

namespace unbracket {

/// Which headers cannot be left for gcc to read if they hold the pragma. The system's were written with gcc in mind,
/// so they are trusted with all but layouts.
enum class Inlines { NoHeader, UserHeaders, AllHeaders };

struct PragmaReading {
  /// The words of each pragma that stands in its place.
  llvm::SmallVector<std::string, 1> inPlace = {};
  /// The same for the top of the file, for what gcc cannot switch inside a function.
  llvm::SmallVector<std::string, 0> atTop = {};
  Inlines inlines = Inlines::NoHeader;
  /// With something in its place, it is still allowed in a header that gcc reads for itself.
  bool isRefused = false;
  /// The macro that it saves or restores.
  const clang::IdentifierInfo *macro = nullptr;
};

/// `text` follows `#pragma`. `parsed` is what clang's handler gave the parser for it: an annotation and then any
/// operands, with macros expanded. It is empty if the handler gave nothing.
PragmaReading readPragma(llvm::StringRef text, llvm::ArrayRef<clang::Token> parsed, clang::Preprocessor &preprocessor);

/// How many names follow a pragma's annotation as ordinary tokens.
unsigned operandsAfter(const clang::Token &annotation);

} // namespace unbracket
