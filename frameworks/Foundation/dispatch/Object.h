// A handle is an Objective-C object, which does the counting. Its extra bytes hold a C++ object, which does the rest.
#pragma once

#include <dispatch/dispatch.h>
#include <objc/runtime.h>
#include <unbracket/abi.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>
#include <utility>

extern "C" {
#include "dispatch/Handles.h"
}

namespace dispatch {

// For a call that would otherwise hang or corrupt memory.
[[noreturn]] inline void misuse(const char *what) {
  std::fprintf(stderr, "dispatch: %s\n", what);
  std::abort();
}

struct Work {
  dispatch_function_t function = nullptr;
  void *context = nullptr;

  void operator()() const { function(context); }
  void runInPool() const;
};

class Object {
public:
  Object() = default;
  Object(const Object &) = delete;
  Object &operator=(const Object &) = delete;
  virtual ~Object();

  template <class T, class... Arguments> static T *create(HandleKind kind, Arguments &&...arguments) {
    id handle = class_createInstance(handleClass(kind), sizeof(T));
    T *object = new (object_getIndexedIvars(handle)) T(std::forward<Arguments>(arguments)...);
    object->owner = handle;
    return object;
  }
  template <class T> static T &of(void *handle) {
    return *static_cast<T *>(object_getIndexedIvars(static_cast<id>(handle)));
  }
  template <class Handle> Handle handle() const { return reinterpret_cast<Handle>(owner); }

  void retain() const { ub_retain(handle<ub_id>()); }
  void release() const { ub_release(handle<ub_id>()); }

  Work finalizer;

private:
  id owner = nullptr;
};

// A counted reference, which may be null.
template <class T> class Ref {
public:
  explicit Ref(T *object = nullptr) : object(object) {
    if (object)
      object->retain();
  }
  Ref(const Ref &other) : Ref(other.object) {}
  Ref(Ref &&other) noexcept : object(std::exchange(other.object, nullptr)) {}
  Ref &operator=(Ref other) noexcept {
    std::swap(object, other.object);
    return *this;
  }
  ~Ref() {
    if (object)
      object->release();
  }
  T *get() const { return object; }
  T *operator->() const { return object; }
  explicit operator bool() const { return object != nullptr; }

private:
  T *object;
};

// Times past the clock's range mean for ever.
inline bool isForever(dispatch_time_t time) { return time >= INT64_MAX; }

inline std::chrono::steady_clock::time_point timePoint(dispatch_time_t time) {
  return std::chrono::steady_clock::time_point(std::chrono::nanoseconds(time));
}

template <class Condition>
bool waitUntil(std::condition_variable &changed, std::unique_lock<std::mutex> &lock, dispatch_time_t limit,
               Condition holds) {
  if (!isForever(limit))
    return changed.wait_until(lock, timePoint(limit), holds);
  changed.wait(lock, holds);
  return true;
}

} // namespace dispatch
