#include "Thread.h"

#include "Heap.h"
#include "Pool.h"

#include <cstdlib>
#include <cxxabi.h>
#include <pthread.h>

[[gnu::tls_model("initial-exec")]] constinit thread_local ub::ThreadState ub_thread;

namespace ub {

// A later destructor of the exiting thread may attach it again, and then this runs again.
static void detachThread(void *) {
  ub_thread.exiting = true;
  drainPoolTo(0);
  std::free(ub_thread_pools.ub_objects);
  ub_thread_pools.ub_objects = nullptr;
  ub_thread_pools.ub_capacity = 0;
  dropBias();
  detachFromHeap();
  ub_thread_pools.ub_exceptions_in_flight = nullptr;
}

void attachThread() {
  static pthread_key_t key;
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] { pthread_key_create(&key, detachThread); });
  pthread_setspecific(key, &ub_thread);

  // The layout that the Itanium C++ ABI gives __cxa_eh_globals.
  struct ExceptionGlobals {
    void *caught;
    unsigned uncaught;
  };
  ub_thread_pools.ub_exceptions_in_flight = &reinterpret_cast<ExceptionGlobals *>(abi::__cxa_get_globals())->uncaught;
  attachToHeap();
}

} // namespace ub
