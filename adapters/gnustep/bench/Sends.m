// Sends and allocation, in the Objective-C that gcc has too. GNUstep's RETAIN and its kin do nothing under ARC.
#import "../../../bench/Stopwatch.h"
#import "Parcel.h"

static Parcel *parcel, *heavy;
static NSArray *array;

#define WORKLOAD(name, ...)                                                                                            \
  static long name(long operations) {                                                                                  \
    long right = 0;                                                                                                    \
    for (long step = 0; step < operations; ++step) {                                                                   \
      __VA_ARGS__;                                                                                                     \
    }                                                                                                                  \
    return right;                                                                                                      \
  }

WORKLOAD(toInstance, right += [parcel one])
WORKLOAD(toClass, right += [Parcel one])
WORKLOAD(toSuper, right += [heavy one])
WORKLOAD(toBase, right += [array count])
WORKLOAD(plainObject, Parcel *made = [[Parcel alloc] init]; right += made != nil; RELEASE(made))
WORKLOAD(owningObject, Crate *made = [[Crate alloc] initWithParcel:parcel]; right += made != nil; RELEASE(made))
WORKLOAD(baseObject, NSMutableArray *made = [[NSMutableArray alloc] init]; right += made != nil; RELEASE(made))

static long pooledObject(long operations) {
  long right = 0;
  for (long done = 0; done < operations; done += SmallestBatch) {
    ENTER_POOL
    for (int step = 0; step < SmallestBatch; ++step)
      right += [Crate crateWithParcel:parcel] != nil;
    LEAVE_POOL
  }
  return right;
}

int main(void) {
  startIdleThread();
  parcel = [Parcel new];
  heavy = [HeavyParcel new];
  array = [[NSArray alloc] initWithObjects:parcel, nil];
  report("send to an instance", toInstance);
  report("send to a class", toClass);
  report("send, then to super", toSuper);
  report("send to an NSArray", toBase);
  report("alloc, init and release", plainObject);
  report("the same, with an owned ivar", owningObject);
  report("the same, of an NSMutableArray", baseObject);
  report("a factory method, in a pool", pooledObject);
  return 0;
}
