// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

#define weakify(v)                                                                                                     \
  autoreleasepool {}                                                                                                   \
  __weak __typeof__(v) v##_weak = (v)
#define strongify(v)                                                                                                   \
  try {                                                                                                                \
  } @finally {                                                                                                         \
  }                                                                                                                    \
  _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wshadow\"") __strong __typeof__(v) v =         \
      v##_weak;                                                                                                        \
  _Pragma("clang diagnostic pop")
static void leave(void (^__strong *block)(void)) { (*block)(); }
#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define onExit                                                                                                         \
  autoreleasepool {}                                                                                                   \
  __strong void (^JOIN(exit, __LINE__))(void) __attribute__((cleanup(leave), unused)) = ^
@interface Owner : Tracked
@property(copy) int (^action)(void);
@end
@implementation Owner
- (void)arm {
  @weakify(self);
  self.action = ^{
    @strongify(self);
    return self.tag;
  };
}
@end
static void run(void) {
  int (^action)(void);
  @autoreleasepool {
    Owner *owner = [Owner tag:4];
    @onExit {
      printf("second %d\n", owner.tag);
    };
    @onExit {
      puts("first");
    };
    [owner arm];
    action = owner.action;
    printf("%d\n", action());
  }
  printf("%d\n", action());
}
