#include "cli/Programs.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"

int main(int argc, const char **argv) {
  using namespace unbracket;
  llvm::setBugReportMsg(
      "unbracket has failed. Please report this with the command below, the output of --version, and the\n"
      "source as `unbracket-cc -E` gives it with the same flags.\n");
  const llvm::PrettyStackTraceProgram command(argc, argv);
  const llvm::ArrayRef arguments(argv, argc);
  const Installation installation = Installation::ofThisProgram(argv[0]);

  // A link named cc or objc-cc is the compiler too, and so is unbracket-cc-0.1.
  const llvm::StringRef name = llvm::sys::path::filename(argv[0]);
  const bool isCompiler = name.ends_with("cc") || name.contains("-cc") || name.contains("c++");
  llvm::Expected<bool> succeeded =
      isCompiler ? runUnbracketCc(arguments, installation) : runUnbracket(arguments, installation);
  if (!succeeded) {
    llvm::WithColor::error(llvm::errs(), name) << llvm::toString(succeeded.takeError()) << "\n";
    return 1;
  }
  return *succeeded ? 0 : 1;
}
