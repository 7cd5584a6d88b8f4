// What ARC code pays to make, keep, share and lose objects, on one thread.
#import <objc/runtime.h>

#include "../Stopwatch.h"
#import "Parcel.h"

static Parcel *parcel, *gifts[2];
static const char noteKey;

// Defines a workload whose body, given the index `i`, adds 1 to `right` when it works. A pool drains after each batch.
#define WORKLOAD(name, ...)                                                                                            \
  static long name(long operations) {                                                                                  \
    long right = 0;                                                                                                    \
    for (long done = 0; done < operations; done += SmallestBatch) {                                                    \
      @autoreleasepool {                                                                                               \
        for (long i = 0; i < SmallestBatch; i++) {                                                                     \
          __VA_ARGS__                                                                                                  \
        }                                                                                                              \
      }                                                                                                                \
    }                                                                                                                  \
    return right;                                                                                                      \
  }

// clang-format off
WORKLOAD(makeAndFree, right += countOf([[Parcel alloc] init]);)
WORKLOAD(takeFromFactory, right += countOf([Parcel parcel]);)
WORKLOAD(setStrong, parcel.contents = gifts[i % 2]; right++;)
WORKLOAD(getStrong, right += countOf(parcel.contents);)
WORKLOAD(getAtomic, right += countOf(parcel.label);)
WORKLOAD(getWeak, right += countOf(parcel.sender);)
WORKLOAD(setWeak, parcel.sender = gifts[i % 2]; right++;)
WORKLOAD(getAssociated, right += countOf(objc_getAssociatedObject(parcel, &noteKey));)
WORKLOAD(openPool, @autoreleasepool { right += countOf(parcel); })
WORKLOAD(copyBlock, Parcel *gift = gifts[0]; parcel.onArrival = ^{ return countOf(gift); }; right += parcel.onArrival();)
WORKLOAD(lock, @synchronized(parcel) { right += countOf(parcel); })
WORKLOAD(enterTry, @try { right += countOf(parcel); } @catch (Parcel *lost) { right = 0; })
WORKLOAD(throwAndCatch, @try { [parcel loseAtDepth:4]; } @catch (Parcel *lost) { right += countOf(lost); })
// clang-format on

int main(void) {
  startIdleThread();
  parcel = [Parcel new];
  gifts[0] = [Parcel new];
  gifts[1] = [Parcel new];
  parcel.label = parcel.sender = gifts[0];
  objc_setAssociatedObject(parcel, &noteKey, gifts[0], OBJC_ASSOCIATION_RETAIN_NONATOMIC);

  report("alloc, init and release", makeAndFree);
  report("object from a factory method", takeFromFactory);
  report("strong setter", setStrong);
  report("strong getter", getStrong);
  report("atomic getter", getAtomic);
  report("weak getter", getWeak);
  report("weak setter", setWeak);
  report("read of an associated object", getAssociated);
  report("empty pool", openPool);
  report("copy and call of a block", copyBlock);
  report("@synchronized", lock);
  report("entry to @try", enterTry);
  report("throw through four methods", throwAndCatch);
  return 0;
}
