#include "frontend/Depth.h"

#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/thread.h"

namespace unbracket {

// Only the pages that are touched cost memory.
constexpr unsigned StackSize = 1U << 30;
static thread_local uintptr_t stackTop;

static uintptr_t stackPosition() { return reinterpret_cast<uintptr_t>(__builtin_frame_address(0)); }

void runOnDeepStack(llvm::function_ref<void()> work) {
  // A crash report lists what its own thread was doing.
  llvm::thread(std::optional(StackSize), [work, doing = llvm::SavePrettyStackState()] {
    llvm::RestorePrettyStackState(doing);
    stackTop = stackPosition();
    work();
  }).join();
}

void reportTooDeep(clang::DiagnosticsEngine &diagnostics, clang::SourceLocation location) {
  diagnostics.Report(location,
                     diagnostics.getCustomDiagID(clang::DiagnosticsEngine::Fatal, "code is nested more than %0 deep"))
      << DeepestNesting;
}

void stopIfTooDeep(clang::Preprocessor &preprocessor, clang::Token &token) {
  uintptr_t used = stackTop - stackPosition();
  // Beyond StackSize it is some other stack, which clang starts for parts of its own work.
  if (used < StackSize / 2 || used > StackSize || token.isAnnotation())
    return;
  reportTooDeep(preprocessor.getDiagnostics(), token.getLocation());
  token.setKind(clang::tok::eof);
}

} // namespace unbracket
