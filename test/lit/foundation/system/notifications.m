// Observers hear in order, and may leave, die or post while a notification is on its way.
// FLAGS: -fobjc-arc
#import "../values/Show.h"

@interface Listener : NSObject
@end
@implementation Listener
- (void)hear:(NSNotification *)note {
  SHOW(@"listener: %@", note.name);
}
- (void)dealloc {
  [NSNotificationCenter.defaultCenter postNotificationName:@"Gone" object:self];
}
@end

int main(void) {
  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  @autoreleasepool {
    __block id second;
    id first = [center addObserverForName:nil
                                   object:nil
                                    queue:nil
                               usingBlock:^(NSNotification *note) {
                                 SHOW(@"first: %@", note.name);
                                 [NSNotificationCenter.defaultCenter removeObserver:second];
                               }];
    second = [center addObserverForName:@"Bell"
                                 object:nil
                                  queue:nil
                             usingBlock:^(NSNotification *note) {
                               puts("removed, yet called");
                             }];
    @autoreleasepool {
      Listener *listener = [Listener new];
      [center addObserver:listener selector:@selector(hear:) name:@"Bell" object:nil];
      [center addObserver:listener selector:@selector(hear:) name:nil object:center];
      [center postNotificationName:@"Bell" object:center];
      [center removeObserver:listener name:nil object:center];
      [center postNotificationName:@"Bell" object:center];
    }
    [center postNotificationName:@"Bell" object:nil];
    [center removeObserver:first];
    second = nil;

    NSOperationQueue *queue = [NSOperationQueue new];
    id queued = [center addObserverForName:@"Bell"
                                    object:nil
                                     queue:queue
                                usingBlock:^(NSNotification *note) {
                                  SHOW(@"on its queue: %d", NSOperationQueue.currentQueue == queue);
                                }];
    [center postNotificationName:@"Bell" object:nil];
    puts("posted");
    [center removeObserver:queued];
  }
  return 0;
}
