#include "cli/Programs.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

int main(int argc, const char **argv) {
  using namespace unbracket;
  const llvm::ArrayRef arguments(argv, argc);
  const Installation installation = Installation::ofThisProgram(argv[0]);

  // A link named cc or objc-cc is the compiler too, and so is unbracket-cc-0.1.
  const llvm::StringRef name = llvm::sys::path::filename(argv[0]);
  const bool isCompiler = name.ends_with("cc") || name.contains("-cc");
  llvm::Expected<bool> succeeded =
      isCompiler ? runUnbracketCc(arguments, installation) : runUnbracket(arguments, installation);
  if (!succeeded) {
    llvm::WithColor::error(llvm::errs(), name) << llvm::toString(succeeded.takeError()) << "\n";
    return 1;
  }
  return *succeeded ? 0 : 1;
}
