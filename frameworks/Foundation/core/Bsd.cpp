// Weak, because portable programs bring their own.
#include <unbracket/bsd.h>

#include <algorithm>
#include <cstdlib>

[[gnu::weak]] void *reallocf(void *memory, size_t size) {
  // glibc's realloc frees for a size of 0, where Apple's keeps a smallest block.
  void *resized = std::realloc(memory, std::max<size_t>(size, 1));
  if (!resized)
    std::free(memory);
  return resized;
}

#ifdef UB_SUPPLIES_STRLCPY
[[gnu::weak]] size_t strlcpy(char *to, const char *from, size_t size) {
  const size_t length = strlen(from);
  if (size > 0)
    *std::copy_n(from, std::min(length, size - 1), to) = '\0';
  return length;
}

[[gnu::weak]] size_t strlcat(char *to, const char *from, size_t size) {
  const size_t used = strnlen(to, size);
  return used + strlcpy(to + used, from, size - used);
}
#endif
