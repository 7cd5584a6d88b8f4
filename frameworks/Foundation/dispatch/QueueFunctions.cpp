// The C functions of queues.
#include "dispatch/Queue.h"
#include "dispatch/Workers.h"

using dispatch::Queue;
using dispatch::Workers;

dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t kind, dispatch_qos_class_t, int) {
  return kind;
}

dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t kind) {
  return Queue::create<Queue>(QueueHandle, kind ? Queue::Kind::Concurrent : Queue::Kind::Serial, label)
      ->handle<dispatch_queue_t>();
}

dispatch_queue_t dispatch_queue_create_with_target(const char *label, dispatch_queue_attr_t kind,
                                                   dispatch_queue_t target) {
  dispatch_queue_t queue = dispatch_queue_create(label, kind);
  dispatch_set_target_queue(queue, target);
  return queue;
}

template <qos_class_t service> static dispatch_queue_t globalQueue(const char *label) {
  static auto *queue = Queue::create<Queue>(GlobalQueueHandle, Queue::Kind::Global, label);
  return queue->handle<dispatch_queue_t>();
}

dispatch_queue_t dispatch_get_global_queue(intptr_t priority, uintptr_t) {
  switch (priority) {
  case QOS_CLASS_USER_INTERACTIVE:
    return globalQueue<QOS_CLASS_USER_INTERACTIVE>("com.apple.root.user-interactive-qos");
  case QOS_CLASS_USER_INITIATED:
  case DISPATCH_QUEUE_PRIORITY_HIGH:
    return globalQueue<QOS_CLASS_USER_INITIATED>("com.apple.root.user-initiated-qos");
  case QOS_CLASS_DEFAULT:
  case DISPATCH_QUEUE_PRIORITY_DEFAULT:
    return globalQueue<QOS_CLASS_DEFAULT>("com.apple.root.default-qos");
  case QOS_CLASS_UTILITY:
  case DISPATCH_QUEUE_PRIORITY_LOW:
    return globalQueue<QOS_CLASS_UTILITY>("com.apple.root.utility-qos");
  case QOS_CLASS_BACKGROUND:
  case DISPATCH_QUEUE_PRIORITY_BACKGROUND:
    return globalQueue<QOS_CLASS_BACKGROUND>("com.apple.root.background-qos");
  default:
    return nullptr;
  }
}

dispatch_queue_t dispatch_get_current_queue() { return Queue::current().handle<dispatch_queue_t>(); }
dispatch_queue_t dispatch_get_main_queue() { return Queue::main().handle<dispatch_queue_t>(); }

int ub_dispatch_run_main_once(dispatch_time_t limit) {
  if (!dispatch::isMainThread())
    dispatch::misuse("only the main thread may run the main queue");
  return Workers::main().runOne(limit);
}

void dispatch_main() {
  for (;;)
    ub_dispatch_run_main_once(DISPATCH_TIME_FOREVER);
}

const char *dispatch_queue_get_label(dispatch_queue_t queue) {
  return (queue ? Queue::of(queue) : Queue::current()).label.c_str();
}

void dispatch_set_target_queue(dispatch_queue_t queue, dispatch_queue_t target) {
  Queue::of(queue).setTarget(target ? &Queue::of(target) : nullptr);
}

void dispatch_suspend(dispatch_queue_t queue) { Queue::of(queue).suspend(); }
void dispatch_resume(dispatch_queue_t queue) { Queue::of(queue).resume(); }

void dispatch_assert_queue(dispatch_queue_t queue) {
  if (!Queue::of(queue).runsThisThread())
    dispatch::misuse("dispatch_assert_queue failed");
}

void dispatch_assert_queue_not(dispatch_queue_t queue) {
  if (Queue::of(queue).runsThisThread())
    dispatch::misuse("dispatch_assert_queue_not failed");
}

void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *value, dispatch_function_t destructor) {
  if (key)
    Queue::of(queue).setSpecific(key, {destructor, value});
}

void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key) { return Queue::of(queue).specific(key); }

void *dispatch_get_specific(const void *key) {
  void *value = nullptr;
  Queue::current().anyInChain([&](Queue &queue) { return (value = queue.specific(key)) != nullptr; });
  return value;
}

void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  Queue::of(queue).async({work, context});
}

void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  Queue::of(queue).sync({work, context});
}

void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  Queue::of(queue).async({work, context}, true);
}

void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
  Queue::of(queue).sync({work, context}, true);
}
