#pragma once

#include <cstdio>
#include <cstdlib>
#include <source_location>

// Unlike assert, this holds in every kind of build.
inline void require(bool holds, std::source_location place = std::source_location::current()) {
  if (holds)
    return;
  std::fprintf(stderr, "%s:%u: requirement failed\n", place.file_name(), place.line());
  std::abort();
}
