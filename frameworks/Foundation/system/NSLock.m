#import <Foundation/Foundation.h>

#include "system/Timespec.h"

#include <pthread.h>

static BOOL lockBefore(pthread_mutex_t *mutex, NSDate *limit) {
  struct timespec deadline = UBTimespec(limit.timeIntervalSince1970);
  return pthread_mutex_timedlock(mutex, &deadline) == 0;
}

@implementation NSLock {
  pthread_mutex_t _mutex;
}

- (instancetype)init {
  if ((self = [super init]))
    pthread_mutex_init(&_mutex, NULL);
  return self;
}

- (void)dealloc {
  pthread_mutex_destroy(&_mutex);
}
- (void)lock {
  pthread_mutex_lock(&_mutex);
}
- (void)unlock {
  pthread_mutex_unlock(&_mutex);
}
- (BOOL)tryLock {
  return pthread_mutex_trylock(&_mutex) == 0;
}
- (BOOL)lockBeforeDate:(NSDate *)limit {
  return lockBefore(&_mutex, limit);
}

@end

@implementation NSRecursiveLock {
  pthread_mutex_t _mutex;
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  pthread_mutexattr_t attributes;
  pthread_mutexattr_init(&attributes);
  pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
  pthread_mutex_init(&_mutex, &attributes);
  pthread_mutexattr_destroy(&attributes);
  return self;
}

- (void)dealloc {
  pthread_mutex_destroy(&_mutex);
}
- (void)lock {
  pthread_mutex_lock(&_mutex);
}
- (void)unlock {
  pthread_mutex_unlock(&_mutex);
}
- (BOOL)tryLock {
  return pthread_mutex_trylock(&_mutex) == 0;
}
- (BOOL)lockBeforeDate:(NSDate *)limit {
  return lockBefore(&_mutex, limit);
}

@end

@implementation NSCondition {
  pthread_mutex_t _mutex;
  pthread_cond_t _changed;
}

- (instancetype)init {
  if ((self = [super init])) {
    pthread_mutex_init(&_mutex, NULL);
    pthread_cond_init(&_changed, NULL);
  }
  return self;
}

- (void)dealloc {
  pthread_cond_destroy(&_changed);
  pthread_mutex_destroy(&_mutex);
}

- (void)lock {
  pthread_mutex_lock(&_mutex);
}
- (void)unlock {
  pthread_mutex_unlock(&_mutex);
}
- (void)wait {
  pthread_cond_wait(&_changed, &_mutex);
}
- (void)signal {
  pthread_cond_signal(&_changed);
}
- (void)broadcast {
  pthread_cond_broadcast(&_changed);
}

- (BOOL)waitUntilDate:(NSDate *)limit {
  struct timespec deadline = UBTimespec(limit.timeIntervalSince1970);
  return pthread_cond_timedwait(&_changed, &_mutex, &deadline) == 0;
}

@end

@implementation NSConditionLock {
  NSCondition *_changed; // guards the other two
  NSInteger _condition;
  BOOL _held;
}

- (instancetype)init {
  return [self initWithCondition:0];
}

- (instancetype)initWithCondition:(NSInteger)condition {
  if ((self = [super init])) {
    _changed = [NSCondition new];
    _condition = condition;
  }
  return self;
}

// A null `wanted` takes any condition, and a nil `limit` does not wait.
static BOOL acquire(NSConditionLock *lock, const NSInteger *wanted, NSDate *limit) {
  [lock->_changed lock];
  BOOL available, inTime = limit != nil;
  while (!(available = !lock->_held && (!wanted || *wanted == lock->_condition)) && inTime)
    inTime = [lock->_changed waitUntilDate:limit];
  lock->_held |= available;
  [lock->_changed unlock];
  return available;
}

// The next holder may free the lock at once, so the condition is kept alive until it is unlocked.
static void relinquish(NSConditionLock *lock, const NSInteger *condition) {
  __attribute__((objc_precise_lifetime)) NSCondition *changed = lock->_changed;
  [changed lock];
  lock->_held = NO;
  if (condition)
    lock->_condition = *condition;
  [changed broadcast];
  [changed unlock];
}

- (NSInteger)condition {
  [_changed lock];
  NSInteger condition = _condition;
  [_changed unlock];
  return condition;
}

- (void)lock {
  acquire(self, NULL, NSDate.distantFuture);
}
- (BOOL)tryLock {
  return acquire(self, NULL, nil);
}
- (BOOL)lockBeforeDate:(NSDate *)limit {
  return acquire(self, NULL, limit);
}
- (void)lockWhenCondition:(NSInteger)condition {
  acquire(self, &condition, NSDate.distantFuture);
}
- (BOOL)tryLockWhenCondition:(NSInteger)condition {
  return acquire(self, &condition, nil);
}
- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit {
  return acquire(self, &condition, limit);
}
- (void)unlock {
  relinquish(self, NULL);
}
- (void)unlockWithCondition:(NSInteger)condition {
  relinquish(self, &condition);
}

@end
