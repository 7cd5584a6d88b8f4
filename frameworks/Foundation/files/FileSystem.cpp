#include "files/FileSystem.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <link.h>
#include <sys/stat.h>

namespace fs = std::filesystem;

namespace {

// A folder gets its permissions last, as they may forbid filling it.
void copyItem(const fs::path &source, const fs::path &destination, bool links, bool &created) {
  const fs::file_status status = fs::symlink_status(source);
  if (fs::is_symlink(status)) {
    fs::copy_symlink(source, destination);
    return;
  }
  if (fs::is_directory(status)) {
    if (mkdir(destination.c_str(), S_IRWXU) != 0)
      throw fs::filesystem_error("mkdir", {errno, std::generic_category()});
    created = true;
    for (const fs::directory_entry &entry : fs::directory_iterator(source))
      copyItem(entry.path(), destination / entry.path().filename(), links, created);
    fs::permissions(destination, status.permissions());
  } else if (links) {
    fs::create_hard_link(source, destination);
    return;
  } else {
    fs::copy_file(source, destination);
  }
  fs::last_write_time(destination, fs::last_write_time(source));
}

bool liesWithin(const fs::path &inner, const fs::path &folder) {
  const fs::path outer = fs::canonical(folder);
  return std::ranges::mismatch(outer, fs::weakly_canonical(fs::absolute(inner))).in1 == outer.end();
}

} // namespace

int ub_tree_remove(const char *path) {
  const fs::path name = fs::path(path).filename();
  if (name == "." || name == "..")
    return EINVAL;
  std::error_code failure;
  return fs::remove_all(path, failure) == 0 ? ENOENT : failure.value();
}

int ub_tree_copy(const char *source, const char *destination, bool links) {
  struct stat status = {};
  if (lstat(destination, &status) == 0)
    return EEXIST;
  if (lstat(source, &status) != 0)
    return errno;
  bool created = false;
  try {
    if (S_ISDIR(status.st_mode) && liesWithin(destination, source))
      return EINVAL;
    copyItem(source, destination, links, created);
    return 0;
  } catch (const fs::filesystem_error &failure) {
    if (created || failure.code() != std::errc::file_exists)
      ub_tree_remove(destination);
    return failure.code().value();
  }
}

int ub_tree_move(const char *source, const char *destination) {
  if (renameat2(AT_FDCWD, source, AT_FDCWD, destination, RENAME_NOREPLACE) == 0)
    return 0;
  // EINVAL comes from file systems that cannot refuse to replace.
  if (errno != EXDEV && errno != EINVAL)
    return errno;
  const int failure = ub_tree_copy(source, destination, false);
  return failure != 0 ? failure : ub_tree_remove(source);
}

double ub_file_birth(const char *path) {
  struct statx status = {};
  if (statx(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, STATX_BTIME, &status) != 0 || (status.stx_mask & STATX_BTIME) == 0)
    return NAN;
  return static_cast<double>(status.stx_btime.tv_sec) + (status.stx_btime.tv_nsec / 1e9);
}

const char *ub_library_holding(const void *address) {
  Dl_info info;
  void *found = nullptr;
  if (dladdr1(address, &info, &found, RTLD_DL_LINKMAP) == 0)
    return nullptr;
  const char *name = static_cast<link_map *>(found)->l_name;
  return *name != '\0' ? name : nullptr;
}
