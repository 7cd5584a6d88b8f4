#include "driver/Project.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Support/WithColor.h"

#include <map>
#include <mutex>

namespace unbracket {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// For each source, by its absolute path, whether it is C++.
using Sources = std::map<std::string, bool>;

std::string absolutePath(llvm::StringRef folder, llvm::StringRef file) {
  llvm::SmallString<128> result = file;
  path::make_absolute(folder, result);
  path::remove_dots(result, /*remove_dot_dot=*/true);
  return result.str().str();
}

Sources sourcesToLower(const clang::tooling::CompilationDatabase &database) {
  Sources sources;
  for (const clang::tooling::CompileCommand &command : database.getAllCompileCommands()) {
    // A command that cannot be read is reported by its own job.
    std::optional<Request> request;
    if (!command.CommandLine.empty())
      request = llvm::expectedToOptional(readRequest(llvm::ArrayRef(command.CommandLine).drop_front()));
    const std::string source = absolutePath(command.Directory, command.Filename);
    Input input = classifyInput(source, "");
    if (request)
      for (const Input &listed : request->inputs)
        if (absolutePath(command.Directory, listed.path) == source)
          input = listed;
    if (input.needsLowering)
      sources.emplace(source, input.isCxx);
  }
  return sources;
}

/// With its last slash.
std::string commonFolder(const Sources &sources) {
  if (sources.empty())
    return "/";
  const std::string &first = sources.begin()->first;
  const std::string shared(first.begin(), std::ranges::mismatch(first, sources.rbegin()->first).in1);
  return shared.substr(0, shared.rfind('/') + 1);
}

/// Prints each job's diagnostics in one piece, and on a terminal keeps a count below them.
class Progress {
public:
  explicit Progress(size_t total) : total(total) {}

  void report(llvm::StringRef name, llvm::StringRef diagnostics, bool succeeded) {
    const std::scoped_lock lock(mutex);
    ++finished;
    if (!succeeded)
      failures.push_back(name.str());
    clearLine();
    llvm::errs() << diagnostics;
    if (isTerminal)
      llvm::errs() << "[" << finished << "/" << total << "] " << path::filename(name);
  }

  bool finish(llvm::StringRef folder) {
    clearLine();
    llvm::sort(failures);
    for (const std::string &name : failures)
      llvm::errs() << "failed: " << name << "\n";
    if (isTerminal || !failures.empty())
      llvm::errs() << "lowered " << total - failures.size() << " of " << total << " files into " << folder << "\n";
    return failures.empty();
  }

private:
  void clearLine() const {
    if (isTerminal)
      llvm::errs() << "\r\033[K";
  }

  const bool isTerminal = llvm::errs().is_displayed();
  const size_t total;
  size_t finished = 0;
  Words failures;
  std::mutex mutex;
};

bool runInFolder(const Job &job, const Installation &installation, llvm::raw_ostream &diagnostics) {
  const llvm::StringRef folder = path::parent_path(job.output);
  const std::error_code folderError = fs::create_directories(folder);
  llvm::Expected<bool> result =
      folderError ? llvm::createFileError(folder, folderError) : runJob(job, installation, diagnostics);
  if (result && *result)
    return true;
  if (!result)
    llvm::WithColor::error(diagnostics, "unbracket") << llvm::toString(result.takeError()) << "\n";
  if (const std::error_code error = folderError ? std::error_code() : fs::remove(job.output))
    diagnostics << "cannot remove '" << job.output << "': " << error.message() << "\n";
  return false;
}

} // namespace

llvm::Expected<bool> lowerProject(const Job &pattern, llvm::ArrayRef<std::string> sources, unsigned threads,
                                  const Installation &installation) {
  if (llvm::Error error = checkFlags(pattern.flags))
    return error;
  llvm::SmallString<128> here;
  if (const std::error_code error = fs::current_path(here))
    return llvm::errorCodeToError(error);

  Sources all = sourcesToLower(*pattern.database);
  Sources chosen = sources.empty() ? all : Sources();
  for (const std::string &source : sources)
    chosen.insert(*all.emplace(absolutePath(here, source), classifyInput(source, "").isCxx).first);
  if (chosen.empty())
    return llvm::createStringError("the compilation database lists no Objective-C");

  // A source has the same output, whichever others are lowered with it.
  const size_t rootLength = commonFolder(all).size();
  Progress progress(chosen.size());
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(threads));
  for (const auto &entry : chosen)
    pool.async([&] {
      const std::string name = entry.first.substr(rootLength);
      Job job = pattern;
      job.source = entry.first;
      job.output += "/" + name + (entry.second ? ".cpp" : ".c");
      std::string diagnostics;
      llvm::raw_string_ostream stream(diagnostics);
      const bool succeeded = runInFolder(job, installation, stream);
      progress.report(name, diagnostics, succeeded);
    });
  pool.wait();
  return progress.finish(pattern.output);
}

} // namespace unbracket
