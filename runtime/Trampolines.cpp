// Blocks as methods. A page of identical trampolines is written once and then made executable, and only the page of
// blocks after it ever changes.
#include "AddressMap.h"
#include "Blocks.h"
#include "Fatal.h"
#include "asm/Offsets.h"

#include <cerrno>
#include <cstring>
#include <sys/mman.h>
#include <unbracket/forward.h>
#include <utility>

static_assert(offsetof(ub_block_header, ub_invoke) == UB_BLOCK_INVOKE);
static_assert(offsetof(ub_frame_block, answer) == UB_FRAME_BLOCK_ANSWER);
extern "C" UB_HIDDEN const char ub_trampoline[], ub_trampoline_stret[], ub_trampoline_frame[];

using namespace ub;

namespace {

constexpr const char *patterns[] = {ub_trampoline, ub_trampoline_stret, ub_trampoline_frame};

size_t patternFor(id block) {
  if (ub_function_of_block(block) == ub_frame_method_invoke)
    return 2;
  return _Block_use_stret(block) ? 1 : 0;
}

struct Trampolines {
  std::vector<char *> unused[std::size(patterns)];
  AddressMap<id> blocks; // of those in use; a leak checker does not look in the pages
};

Trampolines &trampolines() {
  static auto &state = *new Trampolines;
  return state;
}

id &blockOf(char *trampoline) { return *reinterpret_cast<id *>(trampoline + UB_TRAMPOLINE_PAGE); }

void addPage(std::vector<char *> &unused, const char *pattern) {
  void *pages =
      mmap(nullptr, size_t{2} * UB_TRAMPOLINE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED)
    fatal("out of memory for imp_implementationWithBlock");
  for (size_t offset = 0; offset < UB_TRAMPOLINE_PAGE; offset += UB_TRAMPOLINE_SIZE)
    std::memcpy(unused.emplace_back(static_cast<char *>(pages) + offset), pattern, UB_TRAMPOLINE_SIZE);
  if (mprotect(pages, UB_TRAMPOLINE_PAGE, PROT_READ | PROT_EXEC) != 0)
    fatal("imp_implementationWithBlock cannot make memory executable: %s", std::strerror(errno));
}

} // namespace

IMP imp_implementationWithBlock(id block) {
  if (!block)
    return nullptr;
  block = ub_retain_block(block);
  size_t pattern = patternFor(block);
  Guard guard(trampolineLock);
  auto &unused = trampolines().unused[pattern];
  if (unused.empty())
    addPage(unused, patterns[pattern]);
  char *trampoline = unused.back();
  unused.pop_back();
  trampolines().blocks[hide(trampoline)] = blockOf(trampoline) = block;
  return reinterpret_cast<IMP>(trampoline);
}

id imp_getBlock(IMP function) {
  auto *trampoline = reinterpret_cast<char *>(function);
  Guard guard(trampolineLock);
  return trampolines().blocks.contains(hide(trampoline)) ? blockOf(trampoline) : nullptr;
}

BOOL imp_removeBlock(IMP function) {
  auto *trampoline = reinterpret_cast<char *>(function);
  std::unique_lock lock(trampolineLock);
  if (!trampolines().blocks.erase(hide(trampoline)))
    return NO;
  id block = std::exchange(blockOf(trampoline), nullptr);
  trampolines().unused[patternFor(block)].push_back(trampoline);
  lock.unlock();
  _Block_release(block);
  return YES;
}
