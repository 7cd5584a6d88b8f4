#include "cli/Programs.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"

#include <cstdlib>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

/// Page faults would take a fifth of a run. So malloc gets one long stretch, in huge pages, and keeps to it.
static void useHugePages() {
  constexpr int Stretch = 1 << 30, UsualPadding = 128 << 10;
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  mallopt(M_TOP_PAD, Stretch);
  char *start = static_cast<char *>(sbrk(0));
  void *volatile block = std::malloc(size_t{2} * UsualPadding);
  std::free(block);
  mallopt(M_TOP_PAD, UsualPadding);
  madvise(start, static_cast<char *>(sbrk(0)) - start, MADV_HUGEPAGE);
}

int main(int argc, const char **argv) {
  using namespace unbracket;
  useHugePages();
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
