#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#define CHECK(...) ((__VA_ARGS__) ? (void)0 : (printf("line %d: %s\n", __LINE__, #__VA_ARGS__), exit(1)))

static int liveTokens;

@interface Token : NSObject
@property int number;
@end
@implementation Token
- (instancetype)init {
  __atomic_fetch_add(&liveTokens, 1, __ATOMIC_RELAXED);
  return [super init];
}
- (void)dealloc {
  __atomic_fetch_sub(&liveTokens, 1, __ATOMIC_RELAXED);
}
@end

// A block that was left on the stack does not survive this.
__attribute__((noinline, unused)) static void overwriteStack(void) {
  volatile char bytes[16384];
  for (unsigned index = 0; index < sizeof bytes; ++index)
    bytes[index] = 0x55;
}
