#include "driver/Agreement.h"

#include "clang/Options/Options.h"
#include "llvm/ADT/STLExtras.h"

namespace unbracket {

using namespace clang::options;

unsigned gccVersionIn(llvm::StringRef banner) {
  // gcc (Debian 12.2.0-14) 12.2.0
  const llvm::StringRef line = banner.split('\n').first;
  unsigned version = 0;
  return line.contains("clang") || line.split(") ").second.consumeInteger(10, version) ? 0 : version;
}

Words agreementFlags(const Request &request, const Input &input, unsigned gccVersion) {
  // -w leaves alone the warnings that are errors by default.
  Words flags;
  if (gccVersion == 0)
    flags.emplace_back("-Wno-everything");
  if (input.isCxx)
    flags.insert(flags.end(), {"-fpermissive", "-Wno-narrowing"});
  else if (gccVersion >= 14)
    flags.emplace_back("-fpermissive");
  // gcc would fuse a multiplication with an addition in another statement.
  if (!request.find({OPT_ffast_math, OPT_Ofast}))
    flags.emplace_back("-ffp-contract=on");
  if (gccVersion >= 15)
    flags.emplace_back("-fzero-init-padding-bits=all");
  // An ivar's constructor runs in memory that is known to be zero, and gcc would forget that.
  if (input.isCxx && gccVersion > 0)
    flags.emplace_back("-fno-lifetime-dse");
  return flags;
}

Words refusingUndeclaredFunctions(Words command) {
  llvm::erase(command, "-w");
  command.emplace_back("-Werror=implicit-function-declaration");
  return command;
}

bool namesUndeclaredFunction(llvm::StringRef complaints) {
  return complaints.contains("error: implicit declaration of function");
}

} // namespace unbracket
