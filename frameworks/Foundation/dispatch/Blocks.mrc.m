// The functions that take a block, over those that take a function.
#include <Block.h>
#include <dispatch/dispatch.h>

static void call(void *block) { ((dispatch_block_t)block)(); }

static void callAndRelease(void *block) {
  call(block);
  Block_release(block);
}

static void callWithIndex(void *block, size_t index) { ((void (^)(size_t))block)(index); }

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block) {
  dispatch_async_f(queue, Block_copy(block), callAndRelease);
}

void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
  dispatch_sync_f(queue, block, call);
}

void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) {
  dispatch_barrier_async_f(queue, Block_copy(block), callAndRelease);
}

void dispatch_barrier_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
  dispatch_barrier_sync_f(queue, block, call);
}

void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block) {
  if (when != DISPATCH_TIME_FOREVER)
    dispatch_after_f(when, queue, Block_copy(block), callAndRelease);
}

void dispatch_apply(size_t count, dispatch_queue_t queue, DISPATCH_NOESCAPE void (^block)(size_t)) {
  dispatch_apply_f(count, queue, block, callWithIndex);
}

void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
  dispatch_group_async_f(group, queue, Block_copy(block), callAndRelease);
}

void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
  dispatch_group_notify_f(group, queue, Block_copy(block), callAndRelease);
}

void ub_dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE dispatch_block_t block) {
  dispatch_once_f(predicate, block, call);
}
