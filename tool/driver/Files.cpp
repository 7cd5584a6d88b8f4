#include "driver/Files.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

namespace unbracket {
namespace {

namespace fs = llvm::sys::fs;

std::error_code writeInPlace(llvm::StringRef path, llvm::StringRef text, fs::CreationDisposition disposition) {
  std::error_code error;
  llvm::raw_fd_ostream stream(path, error, disposition);
  if (error)
    return error;
  stream << text;
  // Some file systems report a full disk only on close.
  if (path == "-")
    stream.flush();
  else
    stream.close();
  error = stream.error();
  stream.clear_error();
  return error;
}

std::error_code replaceFile(llvm::StringRef path, llvm::StringRef text) {
  // A symbolic link stays one, and its target is replaced.
  llvm::SmallString<128> target;
  if (fs::real_path(path, target))
    target = path;

  // fs::TempFile would take a % in the folder's name for part of its pattern.
  llvm::SmallString<32> name;
  fs::createUniquePath(".unbracket-%%%%%%%%%%%%", name, /*MakeAbsolute=*/false);
  llvm::SmallString<128> temporary = llvm::sys::path::parent_path(target);
  llvm::sys::path::append(temporary, name);

  llvm::sys::RemoveFileOnSignal(temporary);
  llvm::FileRemover remover(temporary);
  const std::error_code error = writeInPlace(temporary, text, fs::CD_CreateNew);
  return error ? error : fs::rename(temporary, target);
}

llvm::Error describe(std::error_code error, llvm::StringRef path) {
  return error ? llvm::createStringError("cannot write '" + path + "': " + error.message()) : llvm::Error::success();
}

} // namespace

llvm::Error checkSource(llvm::StringRef source, llvm::StringRef output) {
  if (source == "-")
    return llvm::Error::success();
  fs::file_status status;
  std::error_code error = fs::status(source, status);
  if (!error && fs::is_directory(status))
    error = std::make_error_code(std::errc::is_a_directory);
  if (error)
    return llvm::createStringError("cannot read '" + source + "': " + error.message());
  if (fs::is_regular_file(status) && fs::equivalent(source, output))
    return llvm::createStringError("the output '" + output + "' is also an input");
  return llvm::Error::success();
}

llvm::Error writeOutput(llvm::StringRef path, llvm::StringRef text) {
  if (path == "/dev/stdout")
    path = "-";
  // Renaming over a device or a pipe would replace it with a file.
  const bool isStream = path == "-" || (fs::exists(path) && !fs::is_regular_file(path));
  return isStream ? writeIntermediate(path, text) : describe(replaceFile(path, text), path);
}

llvm::Error writeIntermediate(llvm::StringRef path, llvm::StringRef text) {
  return describe(writeInPlace(path, text, fs::CD_CreateAlways), path);
}

} // namespace unbracket
