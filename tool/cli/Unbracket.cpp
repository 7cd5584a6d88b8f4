#include "cli/Programs.h"

#include "driver/Project.h"

#include "clang/Basic/Version.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace unbracket {

namespace cl = llvm::cl;

static constexpr const char *overview = R"(lowers Objective-C to C

  unbracket Shelf.m                                   print the C
  unbracket Shelf.m -o Shelf.c -- -fobjc-arc -Iinc    compiler flags follow --
  unbracket Shelf.m -p build                          or come from a compilation database
  unbracket -p build -o lowered                       lower all of its Objective-C
  gcc Shelf.c $(pkg-config --cflags --libs unbracket)
)";

llvm::Expected<bool> runUnbracket(llvm::ArrayRef<const char *> arguments, const Installation &installation) {
  static cl::OptionCategory category("Options");
  static cl::list<std::string> sources(cl::Positional, cl::desc("<source>... [-- <compiler flags>]"),
                                       cl::cat(category));
  static cl::opt<std::string> output("o",
                                     cl::desc("Write the C to this file; with -p and several sources, to this folder"),
                                     cl::value_desc("file"), cl::init("-"), cl::cat(category));
  static cl::opt<std::string> databasePath("p", cl::desc("Take the flags from this folder's compile_commands.json"),
                                           cl::value_desc("folder"), cl::cat(category));
  static cl::opt<unsigned> threads("j", cl::desc("Lower this many files at once; by default, one for each CPU"),
                                   cl::value_desc("count"), cl::Prefix, cl::cat(category));
  static cl::opt<bool> lineDirectives("line-directives", cl::desc("Write #line directives that name the source"),
                                      cl::cat(category));
  static cl::opt<bool> debug("g", cl::desc("Write #line directives and all else that a debugger needs"),
                             cl::cat(category));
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
  if (databasePath.empty() && sources.size() != 1)
    return llvm::createStringError(sources.empty() ? "no source file; see --help"
                                                   : "several sources need -p; see --help");

  std::unique_ptr<clang::tooling::CompilationDatabase> database;
  if (!databasePath.empty())
    if (llvm::Error error = loadDatabase(databasePath).moveInto(database))
      return error;
  Job job = {.source = "",
             .output = output,
             .flags = Words(flags.begin(), flags.end()),
             .database = database.get(),
             .lineDirectives = lineDirectives,
             .optimization = optimization};
  if (debug)
    job.flags.insert(job.flags.begin(), "-g");
  if (sources.size() == 1 && !(database && llvm::sys::fs::is_directory(output))) {
    job.source = sources.front();
    return runJob(job, installation, llvm::errs());
  }
  if (output == "-") {
    llvm::SmallString<128> folder(databasePath);
    if (!llvm::sys::fs::is_directory(folder))
      llvm::sys::path::remove_filename(folder);
    llvm::sys::path::append(folder, "lowered");
    job.output = folder.str();
  }
  return lowerProject(job, sources, threads, installation);
}

} // namespace unbracket
