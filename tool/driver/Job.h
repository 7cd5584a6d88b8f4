// The work of `unbracket` itself: one source file to one C file, with no back end.
#pragma once

#include "driver/Request.h"
#include "frontend/Installation.h"
#include "pipeline/Lower.h"

#include "clang/Tooling/CompilationDatabase.h"

#include <memory>

namespace unbracket {

struct Job {
  std::string source;
  /// "-" is standard output.
  std::string output;
  /// Compiler flags. They follow the database's, if there is one.
  Words flags;
  const clang::tooling::CompilationDatabase *database = nullptr;
  bool lineDirectives = false;
  Optimization optimization = Optimization::Never;
  Presenter presenter = nullptr;
  /// Guess what missing headers would declare. The C is then only for reading.
  bool guesses = false;
};

/// Fails if `flags` cannot be a job's flags.
llvm::Error checkFlags(const Words &flags);

/// `path` is a compile_commands.json, or the folder that holds one.
llvm::Expected<std::unique_ptr<clang::tooling::CompilationDatabase>> loadDatabase(llvm::StringRef path);

/// False if the source has errors, which go to `diagnostics`. The output is written only on success.
llvm::Expected<bool> runJob(const Job &job, const Installation &installation, llvm::raw_ostream &diagnostics);

} // namespace unbracket
