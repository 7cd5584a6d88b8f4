// Lowers a file, parses the output, and compares the two. docs/testing.md says what is checked.
#include "Bindings.h"
#include "Macros.h"
#include "Readability.h"
#include "Reparse.h"
#include "Types.h"

#include "driver/Job.h"

#include "llvm/Support/CommandLine.h"

using namespace unbracket;
namespace cl = llvm::cl;

int main(int argc, const char **argv) {
  const cl::opt<std::string> source(cl::Positional, cl::Required, cl::desc("<source> [-- <compiler flags>]"));
  const cl::opt<std::string> output("o", cl::init("/dev/null"), cl::desc("Write the C to this file"));
  const cl::opt<bool> optimizes("optimize", cl::desc("Lower as `unbracket --optimize` does"));
  const cl::opt<bool> readability("readability", cl::desc("Check how the output reads, too"));
  const cl::list<std::string> damage("damage", cl::value_desc("old=>new"),
                                     cl::desc("Plant a fault: replace text in the output before it is parsed"));

  const llvm::ArrayRef arguments(argv, argc);
  const auto own = arguments.take_until([](llvm::StringRef word) { return word == "--"; });
  cl::ParseCommandLineOptions(static_cast<int>(own.size()), own.data());
  const Words flags(own.end() + (own.size() < arguments.size()), arguments.end());
  const Installation installation(UNBRACKET_BUILD_FOLDER);

  bool passes = false;
  const auto compare = [&](Comparison &both) {
    const Counterparts counterparts(both);
    const NameCounts names = checkBindings(both, counterparts);
    const unsigned macros = checkMacros(both), types = checkTypes(both, counterparts);
    if (readability)
      checkReadability(both);
    llvm::outs() << "checked " << names.copied << " copied names, " << names.written << " written names, " << macros
                 << " macros and " << types << " types; " << names.unpaired << " unpaired\n";
    passes = both.faults.empty();
  };
  const auto present = [&](const Rendering &rendering) {
    Listing listing(rendering);
    for (const llvm::StringRef change : damage)
      if (!listing.replaceAll(change.split("=>").first, change.split("=>").second)) {
        llvm::errs() << "the output has no '" << change.split("=>").first << "' to damage\n";
        return listing.code;
      }
    reparse(rendering, listing, flags, installation, compare);
    return listing.code;
  };
  const Job job{.source = source,
                .output = output,
                .flags = flags,
                .optimization = optimizes ? Optimization::Always : Optimization::Never,
                .presenter = present};
  return llvm::ExitOnError("error: ")(runJob(job, installation, llvm::errs())) && passes ? 0 : 1;
}
