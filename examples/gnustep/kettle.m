// A run loop, a block timer, key-value observing and a predicate, under ARC, on GNUstep's Foundation.
//
//   unbracket-cc --runtime=gnustep -fobjc-arc kettle.m -o kettle
#import <Foundation/Foundation.h>

@interface Kettle : NSObject
@property(nonatomic) int degrees;
- (void)heat;
@end

@implementation Kettle
- (void)heat {
  // The run loop owns the timer and the timer its block, which must not keep the kettle alive.
  __weak Kettle *weakSelf = self;
  [NSTimer scheduledTimerWithTimeInterval:0.01
                                  repeats:YES
                                    block:^(NSTimer *timer) {
                                      Kettle *kettle = weakSelf;
                                      kettle.degrees += 20;
                                      if (!kettle || kettle.degrees >= 100)
                                        [timer invalidate];
                                    }];
}

- (void)dealloc {
  puts("the kettle is put away");
}
@end

@interface Logbook : NSObject
@property(readonly) NSMutableArray<NSDictionary *> *readings;
@end

@implementation Logbook
- (instancetype)init {
  if ((self = [super init]))
    _readings = [NSMutableArray array];
  return self;
}

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)kettle
                        change:(NSDictionary *)change
                       context:(void *)context {
  NSNumber *degrees = change[NSKeyValueChangeNewKey];
  printf("%s: %d\n", path.UTF8String, degrees.intValue);
  [_readings addObject:@{@"tick" : @(_readings.count + 1), @"degrees" : degrees}];
}
@end

int main(void) {
  @autoreleasepool {
    Kettle *kettle = [Kettle new];
    Logbook *logbook = [Logbook new];
    [kettle addObserver:logbook forKeyPath:@"degrees" options:NSKeyValueObservingOptionNew context:NULL];

    [kettle heat];
    while (kettle.degrees < 100)
      [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:[NSDate dateWithTimeIntervalSinceNow:0.05]];
    [kettle removeObserver:logbook forKeyPath:@"degrees"];

    NSPredicate *forGreenTea = [NSPredicate predicateWithFormat:@"degrees >= 60 AND degrees <= %@", @80];
    NSArray *ticks = [[logbook.readings filteredArrayUsingPredicate:forGreenTea] valueForKey:@"tick"];
    printf("right for green tea at ticks %s\n", [ticks componentsJoinedByString:@" and "].UTF8String);
  }
  return 0;
}
