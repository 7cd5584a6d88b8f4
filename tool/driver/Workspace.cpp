#include "driver/Workspace.h"

#include "driver/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <sys/wait.h>
#include <unistd.h>

namespace unbracket {
namespace {

std::atomic<int> receivedSignal;
std::atomic<pid_t> runningProgram;

void passOn(int signal) {
  receivedSignal = signal;
  if (const pid_t program = runningProgram)
    kill(program, signal);
}

} // namespace

Workspace::Workspace() {
  struct sigaction action = {};
  action.sa_handler = passOn;
  action.sa_flags = SA_RESTART;
  for (auto [signal, previous] : llvm::zip_equal(interrupts, previousActions)) {
    sigaction(signal, nullptr, &previous);
    if (previous.sa_handler != SIG_IGN)
      sigaction(signal, &action, nullptr);
  }
}

Workspace::~Workspace() {
  for (const std::string &folder : folders)
    if (const std::error_code error = llvm::sys::fs::remove_directories(folder))
      llvm::errs() << "cannot remove '" << folder << "': " << error.message() << "\n";
  for (auto [signal, previous] : llvm::zip_equal(interrupts, previousActions))
    sigaction(signal, &previous, nullptr);
  if (const int signal = receivedSignal)
    raise(signal);
}

llvm::Expected<std::string> Workspace::createFolder() {
  llvm::SmallString<128> parent;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, parent);
  std::string folder = (parent + "/unbracket-XXXXXX").str();
  if (!mkdtemp(folder.data()))
    return llvm::createStringError("cannot create a folder in '" + parent + "': " + llvm::sys::StrError());
  return folders.emplace_back(std::move(folder));
}

llvm::Error Workspace::moveToResponseFile(Words &command) {
  llvm::Expected<std::string> folder = createFolder();
  if (!folder)
    return folder.takeError();
  std::string text;
  llvm::raw_string_ostream stream(text);
  for (const std::string &word : llvm::drop_begin(command)) {
    llvm::sys::printArg(stream, word, /*Quote=*/true);
    stream << "\n";
  }
  const std::string file = *folder + "/arguments";
  command = {command.front(), "@" + file};
  return writeIntermediate(file, text);
}

llvm::Expected<bool> Workspace::runAndRead(Words command, int stream, std::string &text) {
  llvm::Expected<std::string> folder = createFolder();
  if (!folder)
    return folder.takeError();
  const std::string file = *folder + "/output";
  std::array<std::optional<llvm::StringRef>, 3> redirections;
  redirections[stream] = file;
  std::vector<llvm::StringRef> environment = {"LC_ALL=C"};
  for (char **variable = environ; *variable; ++variable)
    if (!llvm::StringRef(*variable).starts_with("LC_ALL="))
      environment.emplace_back(*variable);

  llvm::Expected<bool> result = run(std::move(command), environment, redirections);
  if (const auto written = llvm::MemoryBuffer::getFile(file))
    text = (*written)->getBuffer();
  return result;
}

llvm::Expected<bool> Workspace::run(Words command, std::optional<llvm::ArrayRef<llvm::StringRef>> environment,
                                    llvm::ArrayRef<std::optional<llvm::StringRef>> redirections) {
  const std::string name = command.front();
  const auto failure = [&](const llvm::Twine &reason) {
    return llvm::createStringError("cannot run the back end '" + name + "': " + reason);
  };
  const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(name);
  if (!program)
    return failure(program.getError().message());

  const auto words = [&] { return std::vector<llvm::StringRef>(command.begin(), command.end()); };
  if (!llvm::sys::commandLineFitsWithinSystemLimits(*program, words()))
    if (llvm::Error error = moveToResponseFile(command))
      return error;
  if (receivedSignal != 0)
    return false;

  std::string reason;
  const pid_t child = llvm::sys::ExecuteNoWait(*program, words(), environment, redirections, 0, &reason).Pid;
  if (child == llvm::sys::ProcessInfo::InvalidPid)
    return failure(reason);
  runningProgram = child;
  if (const int missedSignal = receivedSignal)
    kill(child, missedSignal);
  int status = 0;
  const pid_t ended = llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0);
  runningProgram = 0;
  if (ended != child)
    return failure(llvm::sys::StrError());
  if (WIFSIGNALED(status) && receivedSignal == 0)
    return failure(strsignal(WTERMSIG(status)));
  return status == 0;
}

} // namespace unbracket
