// ub_try without assembly. A C++ handler stops the exception, which has to outlast that handler and may be one that the
// C++ library refuses to hold. So this file has its own copies of the two functions that begin and end a handler.
#include <unbracket/abi.h>

#include <cxxabi.h>
#include <unwind.h>

UB_EXTERN int ub_try_landed(ub_caught *caught, _Unwind_Exception *exception, int threadIsExiting);

[[gnu::tls_model("initial-exec")]] static constinit thread_local _Unwind_Exception *volatile stopped;

[[gnu::used]] static void *beginHandler(_Unwind_Exception *exception) noexcept UB_SYMBOL("__cxa_begin_catch");
[[gnu::used]] static void endHandler() noexcept UB_SYMBOL("__cxa_end_catch");

static void *beginHandler(_Unwind_Exception *exception) noexcept {
  stopped = exception;
  return exception;
}
static void endHandler() noexcept {}

int ub_try(int (*body)(void *), void *frame, ub_caught *caught) {
  bool threadIsExiting = false;
  try {
    return body(frame);
  } catch (abi::__forced_unwind &) {
    threadIsExiting = true;
  } catch (...) {
    threadIsExiting = false;
  }
  return ub_try_landed(caught, stopped, threadIsExiting);
}
