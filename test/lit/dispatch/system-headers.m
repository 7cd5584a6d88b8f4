// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>
#import <libkern/OSAtomic.h>
#import <mach/mach_time.h>
#import <os/lock.h>

#if TARGET_OS_IPHONE || !TARGET_OS_LINUX || MAC_OS_X_VERSION_MIN_REQUIRED < MAC_OS_X_VERSION_10_8
#error The conditionals are wrong.
#endif

@interface Loud : NSObject
@end
@implementation Loud
- (void)dealloc {
  puts("dealloc");
}
@end

static os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
static OSSpinLock spinLock = OS_SPINLOCK_INIT;
static int32_t locked, spun, atomic;

int main(void) {
  dispatch_group_t group = dispatch_group_create();
  for (int thread = 0; thread < 4; thread++)
    dispatch_group_async(group, dispatch_get_global_queue(0, 0), ^{
      for (int round = 0; round < 50000; round++) {
        os_unfair_lock_lock(&lock);
        locked++;
        os_unfair_lock_unlock(&lock);
        OSSpinLockLock(&spinLock);
        spun++;
        OSSpinLockUnlock(&spinLock);
        OSAtomicIncrement32Barrier(&atomic);
      }
    });
  dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
  printf("%d %d %d\n", locked, spun, OSAtomicAdd32(1, &atomic));
  printf("%d", os_unfair_lock_trylock(&lock));
  printf(" %d\n", os_unfair_lock_trylock(&lock));

  mach_timebase_info_data_t base;
  mach_timebase_info(&base);
  uint64_t start = mach_absolute_time();
  usleep(2000);
  printf("slept %d\n", (mach_absolute_time() - start) * base.numer / base.denom >= 2 * NSEC_PER_MSEC);

  char *text = reallocf(NULL, 6);
  printf("%zu", strlcpy(text, "abc", 6));
  printf(" %zu", strlcat(text, "defg", 6));
  printf(" %s\n", text);
  free(text);

  CFTypeRef held = CFBridgingRetain([Loud new]);
  printf("count %ld\n", CFGetRetainCount(CFRetain(held)));
  CFRelease(held);
  puts("last");
  CFBridgingRelease(held);
  puts("end");
}
