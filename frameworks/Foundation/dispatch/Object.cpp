#include "dispatch/Object.h"

using dispatch::Object;

void dispatch::Work::runInPool() const {
  void *pool = ub_pool_enter();
  (*this)();
  ub_pool_leave(pool);
}

Object::~Object() {
  if (finalizer.function && finalizer.context)
    dispatch_async_f(dispatch_get_global_queue(0, 0), finalizer.context, finalizer.function);
}

void destroyContents(void *handle) { Object::of<Object>(handle).~Object(); }

void *dispatch_get_context(dispatch_object_t object) { return Object::of<Object>(object).finalizer.context; }

void dispatch_set_context(dispatch_object_t object, void *context) {
  Object::of<Object>(object).finalizer.context = context;
}

void dispatch_set_finalizer_f(dispatch_object_t object, dispatch_function_t finalizer) {
  Object::of<Object>(object).finalizer.function = finalizer;
}
