// Runs the back end, with a private folder for the files that are passed to it.
//
// While a workspace exists, an interrupt does not end the process. It is passed to the running program, later commands
// fail without starting, and the process ends by that signal once the folder is gone. There is one at a time.
#pragma once

#include "driver/Request.h"

#include <array>
#include <csignal>

namespace unbracket {

class Workspace {
public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace &) = delete;
  Workspace &operator=(const Workspace &) = delete;

  /// A new empty folder. A file alone in one cannot have its quoted includes answered by a stranger's header.
  llvm::Expected<std::string> createFolder();

  /// Whether the command succeeded. If it ran and did not, it has said why.
  llvm::Expected<bool> run(Words command) { return run(std::move(command), std::nullopt, {}); }
  /// The same, but what it writes to the file descriptor `stream` goes to `text`, in English.
  llvm::Expected<bool> runAndRead(Words command, int stream, std::string &text);

private:
  static constexpr std::array interrupts = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

  llvm::Expected<bool> run(Words command, std::optional<llvm::ArrayRef<llvm::StringRef>> environment,
                           llvm::ArrayRef<std::optional<llvm::StringRef>> redirections);
  llvm::Error moveToResponseFile(Words &command);

  std::array<struct sigaction, interrupts.size()> previousActions = {};
  std::vector<std::string> folders;
};

} // namespace unbracket
