// Queues of work, and what waits for them. In Objective-C the handles are objects, which ARC counts.
// A function whose name ends in _f takes a function and its argument where the other takes a block.
#ifndef UNBRACKET_DISPATCH_DISPATCH_H
#define UNBRACKET_DISPATCH_DISPATCH_H

#include <objc/objc-api.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

// Another runtime's Foundation includes this header if it finds it. With that runtime's headers it declares nothing.
#ifdef UNBRACKET_OBJC_OBJC_API_H

#ifdef __OBJC__
#import <objc/NSObject.h>
#define OS_OBJECT_USE_OBJC 1
@protocol OS_dispatch_object <NSObject>
@end
@protocol OS_dispatch_queue <OS_dispatch_object>
@end
@protocol OS_dispatch_group <OS_dispatch_object>
@end
@protocol OS_dispatch_semaphore <OS_dispatch_object>
@end
typedef NSObject<OS_dispatch_object> *dispatch_object_t;
typedef NSObject<OS_dispatch_queue> *dispatch_queue_t;
typedef NSObject<OS_dispatch_group> *dispatch_group_t;
typedef NSObject<OS_dispatch_semaphore> *dispatch_semaphore_t;
#define DISPATCH_NOESCAPE __attribute__((noescape))
#else
#define OS_OBJECT_USE_OBJC 0
typedef void *dispatch_object_t;
typedef struct dispatch_queue_s *dispatch_queue_t;
typedef struct dispatch_group_s *dispatch_group_t;
typedef struct dispatch_semaphore_s *dispatch_semaphore_t;
#define DISPATCH_NOESCAPE
#endif
#define OS_OBJECT_HAVE_OBJC_SUPPORT 1

typedef dispatch_queue_t dispatch_queue_global_t, dispatch_queue_main_t;
typedef dispatch_queue_t dispatch_queue_serial_t, dispatch_queue_concurrent_t;
typedef void (*dispatch_function_t)(void *context);

// Time, in nanoseconds of the monotonic clock.
typedef uint64_t dispatch_time_t;
#define DISPATCH_TIME_NOW 0ull
#define DISPATCH_TIME_FOREVER (~0ull)
#ifndef NSEC_PER_SEC
#define NSEC_PER_SEC 1000000000ull
#define NSEC_PER_MSEC 1000000ull
#define NSEC_PER_USEC 1000ull
#define USEC_PER_SEC 1000000ull
#define MSEC_PER_SEC 1000ull
#endif
OBJC_EXPORT dispatch_time_t dispatch_time(dispatch_time_t base, int64_t nanoseconds);
OBJC_EXPORT dispatch_time_t dispatch_walltime(const struct timespec *base, int64_t nanoseconds);

OBJC_EXPORT void dispatch_retain(dispatch_object_t object) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void dispatch_release(dispatch_object_t object) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void *dispatch_get_context(dispatch_object_t object);
OBJC_EXPORT void dispatch_set_context(dispatch_object_t object, void *context);
OBJC_EXPORT void dispatch_set_finalizer_f(dispatch_object_t object, dispatch_function_t finalizer);

// Priorities and classes of service name different global queues, which all run alike.
typedef long dispatch_queue_priority_t;
#define DISPATCH_QUEUE_PRIORITY_HIGH 2
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
#define DISPATCH_QUEUE_PRIORITY_LOW (-2)
#define DISPATCH_QUEUE_PRIORITY_BACKGROUND INT16_MIN
typedef enum {
  QOS_CLASS_UNSPECIFIED = 0,
  QOS_CLASS_BACKGROUND = 0x09,
  QOS_CLASS_UTILITY = 0x11,
  QOS_CLASS_DEFAULT = 0x15,
  QOS_CLASS_USER_INITIATED = 0x19,
  QOS_CLASS_USER_INTERACTIVE = 0x21
} qos_class_t,
    dispatch_qos_class_t;

typedef const struct dispatch_queue_attr_s *dispatch_queue_attr_t;
#define DISPATCH_QUEUE_SERIAL ((dispatch_queue_attr_t)0)
#define DISPATCH_QUEUE_CONCURRENT ((dispatch_queue_attr_t)1)
#define DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_SERIAL
#define DISPATCH_QUEUE_CONCURRENT_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_CONCURRENT
#define DISPATCH_TARGET_QUEUE_DEFAULT NULL
#define DISPATCH_CURRENT_QUEUE_LABEL NULL
#define DISPATCH_APPLY_AUTO NULL
OBJC_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t kind,
                                                                          dispatch_qos_class_t service, int priority);

OBJC_EXPORT OBJC_RETURNS_RETAINED dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t kind);
OBJC_EXPORT OBJC_RETURNS_RETAINED dispatch_queue_t dispatch_queue_create_with_target(const char *label,
                                                                                     dispatch_queue_attr_t kind,
                                                                                     dispatch_queue_t target);
OBJC_EXPORT dispatch_queue_t dispatch_get_global_queue(intptr_t priority, uintptr_t flags);
OBJC_EXPORT dispatch_queue_t dispatch_get_current_queue(void);
// Its work runs once the main thread calls dispatch_main.
OBJC_EXPORT dispatch_queue_t dispatch_get_main_queue(void);
OBJC_EXPORT void dispatch_main(void) __attribute__((__noreturn__));
// On the main thread, runs one item of the main queue, or waits until `limit` for one. Returns whether it ran one.
OBJC_EXPORT int ub_dispatch_run_main_once(dispatch_time_t limit);

OBJC_EXPORT const char *dispatch_queue_get_label(dispatch_queue_t queue);
OBJC_EXPORT void dispatch_set_target_queue(dispatch_queue_t queue, dispatch_queue_t target);
OBJC_EXPORT void dispatch_suspend(dispatch_queue_t queue);
OBJC_EXPORT void dispatch_resume(dispatch_queue_t queue);
OBJC_EXPORT void dispatch_assert_queue(dispatch_queue_t queue);
OBJC_EXPORT void dispatch_assert_queue_not(dispatch_queue_t queue);

OBJC_EXPORT void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *value,
                                             dispatch_function_t destructor);
OBJC_EXPORT void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key);
// Looks in the current queue, and then in its targets.
OBJC_EXPORT void *dispatch_get_specific(const void *key);

OBJC_EXPORT void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
OBJC_EXPORT void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
OBJC_EXPORT void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
OBJC_EXPORT void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
OBJC_EXPORT void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context,
                                  dispatch_function_t work);
OBJC_EXPORT void dispatch_apply_f(size_t count, dispatch_queue_t queue, void *context, void (*work)(void *, size_t));

OBJC_EXPORT OBJC_RETURNS_RETAINED dispatch_group_t dispatch_group_create(void);
OBJC_EXPORT void dispatch_group_enter(dispatch_group_t group);
OBJC_EXPORT void dispatch_group_leave(dispatch_group_t group);
// Each wait returns 0, unless it timed out.
OBJC_EXPORT intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t limit);
OBJC_EXPORT void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue, void *context,
                                        dispatch_function_t work);
OBJC_EXPORT void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue, void *context,
                                         dispatch_function_t work);

OBJC_EXPORT OBJC_RETURNS_RETAINED dispatch_semaphore_t dispatch_semaphore_create(intptr_t value);
OBJC_EXPORT intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore, dispatch_time_t limit);
// Returns whether a thread was waiting.
OBJC_EXPORT intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore);

typedef intptr_t dispatch_once_t;
#define UB_DISPATCH_ONCE_DONE (-1)
OBJC_EXPORT void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t work);

#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);

OBJC_EXPORT void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);
OBJC_EXPORT void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block);
OBJC_EXPORT void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block);
OBJC_EXPORT void dispatch_barrier_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block);
OBJC_EXPORT void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block);
OBJC_EXPORT void dispatch_apply(size_t count, dispatch_queue_t queue, DISPATCH_NOESCAPE void (^block)(size_t));
OBJC_EXPORT void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block);
OBJC_EXPORT void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block);

OBJC_EXPORT void ub_dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE dispatch_block_t block);
OBJC_INLINE void dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE OBJC_UNRETAINED dispatch_block_t block) {
  if (__builtin_expect(__atomic_load_n(predicate, __ATOMIC_ACQUIRE) != UB_DISPATCH_ONCE_DONE, 0))
    ub_dispatch_once(predicate, block);
}
#endif

#endif
#endif
