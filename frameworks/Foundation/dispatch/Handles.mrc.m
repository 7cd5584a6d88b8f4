#import "dispatch/Handles.h"

#include <dispatch/dispatch.h>
#include <unbracket/shortcuts.h>

@interface OS_dispatch_object : NSObject <OS_dispatch_object>
@end
@implementation OS_dispatch_object
- (void)dealloc {
  destroyContents(self);
  [super dealloc];
}
@end

@interface OS_dispatch_queue : OS_dispatch_object <OS_dispatch_queue>
@end
@implementation OS_dispatch_queue
@end

// The global queues and the main one may be released without having been retained.
@interface OS_dispatch_queue_global : OS_dispatch_queue
@end
@implementation OS_dispatch_queue_global
+ (void)initialize {
  if (self == [OS_dispatch_queue_global class])
    ub_class_stop_counting(self);
}
@end

@interface OS_dispatch_group : OS_dispatch_object <OS_dispatch_group>
@end
@implementation OS_dispatch_group
@end

@interface OS_dispatch_semaphore : OS_dispatch_object <OS_dispatch_semaphore>
@end
@implementation OS_dispatch_semaphore
@end

Class handleClass(HandleKind kind) {
  switch (kind) {
  case QueueHandle:
    return OS_dispatch_queue.class;
  case GlobalQueueHandle:
    return OS_dispatch_queue_global.class;
  case GroupHandle:
    return OS_dispatch_group.class;
  default:
    return OS_dispatch_semaphore.class;
  }
}

void dispatch_retain(dispatch_object_t object) { [object retain]; }
void dispatch_release(dispatch_object_t object) { [object release]; }
