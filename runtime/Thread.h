// Each thread's share of the runtime. Zero is a valid state, in which every fast path declines.
#pragma once

#include <objc/objc.h>
#include <unbracket/abi.h>

#include <atomic>
#include <cstdint>

namespace ub {

constexpr unsigned sizeClassCount = 36;

struct FreeList {
  void *first;
  uint32_t room; // how many more cells it takes before it gives some back
};

struct ThreadState {
  uintptr_t heapBase = 0, heapSize = 0; // copies, so that the fast paths read nothing but this struct
  std::atomic<uint32_t> tag;            // marks the objects that this thread counts without atomics; zero for none
  std::atomic<bool> counting;           // it has read `tag` and may be about to store a count
  bool exiting = false;
  uint32_t allocationsUntilBias = 0;
  FreeList *freeLists = nullptr; // one for each size class; apart, as static TLS is scarce after dlopen
};

} // namespace ub

extern "C" {
[[gnu::visibility("default"), gnu::tls_model("initial-exec")]] extern constinit thread_local ub::ThreadState ub_thread;
}

namespace ub {

void attachThread();
inline ThreadState &attachedThread() {
  if (!ub_thread_pools.ub_exceptions_in_flight) [[unlikely]]
    attachThread();
  return ub_thread;
}

// Gives this thread a new tag, if the system and the supply of tags allow.
void acquireBias();
void dropBias();
// When it returns, no thread will ever again count without atomics on an object that has this tag.
void revokeBias(uint32_t tag);
void dropOtherThreadsBiases();

} // namespace ub
