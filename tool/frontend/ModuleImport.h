// `@import Foundation;` means `#import <Foundation/Foundation.h>`. A real module would hide its headers' text from the
// lowering, so the directive's tokens are turned into empty declarations before the parser sees them.
#pragma once

#include "clang/Lex/Preprocessor.h"

namespace unbracket {

class ModuleImports {
public:
  explicit ModuleImports(clang::Preprocessor &preprocessor) : preprocessor(preprocessor) {}

  /// Call with each token on its way to the parser. Returns whether it belonged to an @import, and was changed.
  bool absorb(clang::Token &token);

private:
  bool startsImport(const clang::Token &token) const;
  void enterHeader(clang::SourceLocation end);

  clang::Preprocessor &preprocessor;
  bool isInside = false;
  llvm::SmallVector<llvm::StringRef> words;
};

} // namespace unbracket
