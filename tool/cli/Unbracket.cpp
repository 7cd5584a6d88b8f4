#include "cli/Programs.h"

#include "driver/Job.h"

#include "clang/Basic/Version.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"

namespace unbracket {

namespace cl = llvm::cl;

static constexpr const char *overview = R"(lowers Objective-C to C

  unbracket Shelf.m                                   print the C
  unbracket Shelf.m -o Shelf.c -- -fobjc-arc -Iinc    compiler flags follow --
  unbracket Shelf.m -p build                          or come from a compilation database
  gcc Shelf.c $(pkg-config --cflags --libs unbracket)
)";

llvm::Expected<bool> runUnbracket(llvm::ArrayRef<const char *> arguments, const Installation &installation) {
  static cl::OptionCategory category("Options");
  static cl::opt<std::string> source(cl::Positional, cl::desc("<source> [-- <compiler flags>]"), cl::cat(category));
  static cl::opt<std::string> output("o", cl::desc("Write the C to this file, not to standard output"),
                                     cl::value_desc("file"), cl::init("-"), cl::cat(category));
  static cl::opt<std::string> databasePath("p", cl::desc("Take the flags from this folder's compile_commands.json"),
                                           cl::value_desc("folder"), cl::cat(category));
  static cl::opt<bool> lineDirectives("line-directives", cl::cat(category),
                                      cl::desc("Write #line directives that name the source, as the flag -g does"));
  static cl::alias debug("g", cl::desc("The same as --line-directives"), cl::aliasopt(lineDirectives));
  static cl::opt<Optimization> optimization(
      "optimize", cl::cat(category), cl::ValueOptional, cl::init(Optimization::Never),
      cl::desc("Add guarded direct calls, and drop needless retains"),
      cl::values(clEnumValN(Optimization::Always, "", "always"),
                 clEnumValN(Optimization::FromO2, "auto", "if the flags have -O2 or more")));
  cl::HideUnrelatedOptions(category);
  cl::SetVersionPrinter([](llvm::raw_ostream &stream) {
    stream << "unbracket " << Installation::version() << " (LLVM " CLANG_VERSION_STRING ")\n";
  });

  const auto own = arguments.take_until([](llvm::StringRef word) { return word == "--"; });
  const auto flags = arguments.drop_front(std::min(own.size() + 1, arguments.size()));
  if (!cl::ParseCommandLineOptions(static_cast<int>(own.size()), own.data(), overview, &llvm::errs()))
    return false;
  if (source.empty())
    return llvm::createStringError("no source file; see --help");

  std::unique_ptr<clang::tooling::CompilationDatabase> database;
  if (!databasePath.empty())
    if (llvm::Error error = loadDatabase(databasePath).moveInto(database))
      return error;
  const Job job = {.source = source,
                   .output = output,
                   .flags = Words(flags.begin(), flags.end()),
                   .database = database.get(),
                   .lineDirectives = lineDirectives,
                   .optimization = optimization};
  return runJob(job, installation, llvm::errs());
}

} // namespace unbracket
