// The entry to the lowering: a clang action that parses one file and leaves its C in a string.
//
//   LoweredFile lowered;
//   auto action = createLoweringAction({}, lowered);
//   if (compiler.ExecuteAction(*action))
//     llvm::outs() << lowered.code;
//
// Whatever cannot be lowered is reported through the compiler's diagnostics, and `lowered` is then left empty.
#pragma once

#include "pipeline/Options.h"

#include "clang/Frontend/FrontendAction.h"

#include <memory>

namespace unbracket {

struct LoweredFile {
  /// Quoted includes in it are relative to the source file's folder.
  std::string code;
};

std::unique_ptr<clang::FrontendAction> createLoweringAction(LoweringOptions options, LoweredFile &result);

} // namespace unbracket
