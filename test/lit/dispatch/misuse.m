// What would hang for ever stops the program with a message.
// RUN: %cc -fobjc-arc %s -o %t
// RUN: not --crash %t sync 2>&1 | grep "a queue that this thread holds"
// RUN: not --crash %t main 2>&1 | grep "main queue from the main thread"
// RUN: not --crash %t once 2>&1 | grep "inside its own block"
// RUN: not --crash %t lock 2>&1 | grep "thread that holds the lock"
#import <Foundation/Foundation.h>
#import <os/lock.h>

static void recurse(NSString *way) {
  static dispatch_queue_t queue;
  static dispatch_once_t once;
  static os_unfair_lock lock;
  queue = queue ?: [way isEqual:@"main"] ? dispatch_get_main_queue() : dispatch_queue_create(NULL, NULL);
  dispatch_block_t again = ^{
    recurse(way);
  };
  if ([way isEqual:@"once"]) {
    dispatch_once(&once, again);
  } else if ([way isEqual:@"lock"]) {
    os_unfair_lock_lock(&lock);
    again();
  } else {
    dispatch_sync(queue, again);
  }
}

int main(int count, char **arguments) { recurse(@(arguments[1])); }
