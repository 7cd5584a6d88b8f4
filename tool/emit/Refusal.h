// Says that something cannot be lowered. No output is then written.
#pragma once

#include "clang/AST/ASTContext.h"

namespace unbracket {

inline void refuse(const clang::ASTContext &context, clang::SourceLocation location, const llvm::Twine &reason) {
  clang::DiagnosticsEngine &diagnostics = context.getDiagnostics();
  diagnostics.Report(location, diagnostics.getCustomDiagID(clang::DiagnosticsEngine::Error, "cannot lower %0"))
      << reason.str();
}

} // namespace unbracket
