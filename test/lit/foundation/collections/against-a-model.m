// Seeded random edits agree with plain C arrays, and no object outlives its collections.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

enum { Universe = 3000, Steps = 30000 };
static int alive;

@interface Item : NSObject <NSCopying>
@property(nonatomic) NSUInteger number;
@end

NS_RETURNS_RETAINED static Item *newItem(NSUInteger number) {
  Item *item = [Item new];
  item.number = number;
  alive++;
  return item;
}

@implementation Item
- (void)dealloc { alive--; }
- (NSUInteger)hash { return _number / 3; }
- (BOOL)isEqual:(Item *)other { return other.number == _number; }
- (id)copyWithZone:(NSZone *)zone { return newItem(_number); }
@end

static NSUInteger below(NSUInteger limit) {
  static unsigned long state = 1;
  state = state * 6364136223846793005 + 1442695040888963407;
  return (state >> 33) % limit;
}

// The sequence grows for half of the steps and then drains, at the front, the back and between.
static int sequenceFaults(void) {
  NSMutableArray<Item *> *array = [NSMutableArray new];
  NSMutableOrderedSet<Item *> *ordered = [NSMutableOrderedSet new];
  static NSUInteger model[Steps];
  NSUInteger count = 0;
  int faults = 0;
  for (NSUInteger step = 0; step < Steps; step++) {
    NSUInteger places[] = {0, count, below(count + 1)}, place = places[below(3)];
    if (below(10) < (step < Steps / 2 ? 8 : 2)) {
      memmove(model + place + 1, model + place, (count++ - place) * sizeof *model);
      model[place] = step;
      [array insertObject:newItem(step) atIndex:place];
      [ordered insertObject:newItem(step) atIndex:place];
    } else {
      NSUInteger length = MIN(1 + below(2), count);
      place = MIN(place, count - length);
      memmove(model + place, model + place + length, ((count -= length) - place) * sizeof *model);
      [array removeObjectsInRange:NSMakeRange(place, length)];
      [ordered removeObjectsInRange:NSMakeRange(place, length)];
    }
    faults += array.count != count || ordered.count != count;
    if (count) {
      NSUInteger probe = below(count);
      faults += array[probe].number != model[probe] || [ordered indexOfObject:newItem(model[probe])] != probe;
    }
  }
  return faults;
}

static int membershipFaults(void) {
  NSMutableDictionary<Item *, Item *> *dictionary = [NSMutableDictionary new];
  NSMutableIndexSet *indexes = [NSMutableIndexSet new];
  static BOOL model[Universe + 4];
  NSUInteger count = 0;
  int faults = 0;
  for (int step = 0; step < Steps; step++) {
    NSRange range = NSMakeRange(below(Universe), below(5));
    BOOL adds = below(2);
    adds ? [indexes addIndexesInRange:range] : [indexes removeIndexesInRange:range];
    for (NSUInteger number = range.location; number < NSMaxRange(range); number++) {
      dictionary[newItem(number)] = adds ? newItem(number) : nil;
      count += adds - model[number];
      model[number] = adds;
    }
    if (step % 5000 == 0)
      dictionary = [[dictionary copy] mutableCopy];
    NSUInteger probe = below(Universe);
    faults += dictionary.count != count || indexes.count != count || [indexes containsIndex:probe] != model[probe];
    faults += model[probe] ? dictionary[newItem(probe)].number != probe : dictionary[newItem(probe)] != nil;
  }
  return faults;
}

int main(void) {
  @autoreleasepool {
    printf("sequences: %d faults\n", sequenceFaults());
    printf("membership: %d faults\n", membershipFaults());
  }
  printf("alive: %d\n", alive);
  return 0;
}
