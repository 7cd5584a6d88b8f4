// The ordered sets that have storage: a vector that owns the objects, and a table from each to where it was put.
//
// A splice seldom renumbers. It moves the shorter side of the vector and shifts `origin` to keep the longer side's
// positions right. A lookup then searches outwards from the position that it finds, no further than the object has
// been moved. Lookups write nothing, so any number of threads may read at once.
#import "collections/ObjectTable.h"
#import "collections/OrderedSets.h"

typedef struct {
  UBVector order;
  UBTable positions;                      // owns nothing
  NSUInteger origin;                      // the position of index 0
  NSUInteger drift;                       // no object is further than this from its position
  NSUInteger unsureAtFront, unsureAtBack; // only so many objects at each end have drifted
} Members;

// Renumbering hashes each object, which costs about as much as moving it this many times.
enum { LargestDrift = 256 };

static NSUInteger search(const Members *members, size_t entry) {
  id object = members->positions.keys[entry], *items = members->order.items;
  NSInteger count = members->order.count, guess = (NSUInteger)members->positions.values[entry] - members->origin;
  guess = MAX(0, MIN(guess, count - 1));
  for (NSInteger distance = 0; distance < count; distance++) {
    if (guess + distance < count && items[guess + distance] == object)
      return guess + distance;
    if (guess >= distance && items[guess - distance] == object)
      return guess - distance;
  }
  return NSNotFound;
}

static NSUInteger indexOf(const Members *members, id object) {
  size_t entry = UBEntryOf(&members->positions, object);
  return entry == UBNoEntry ? NSNotFound : search(members, entry);
}

static size_t entryOfMember(const Members *members, id member) {
  size_t entry = UBFindKey(&members->positions, member, [member hash], NULL);
  // A member whose hash has changed must still leave the table when it leaves the vector.
  if (entry == UBNoEntry)
    for (entry = 0; members->positions.keys[entry] != member;)
      entry++;
  return entry;
}

static void setPosition(Members *members, size_t entry, NSUInteger index) {
  members->positions.values[entry] = (id)(members->origin + index);
}

static void renumber(Members *members, NSUInteger start, NSUInteger end) {
  for (NSUInteger index = start; index < end; index++)
    setPosition(members, entryOfMember(members, members->order.items[index]), index);
}

static void noteMove(Members *members, NSUInteger before, NSUInteger after, NSUInteger removed, NSUInteger added) {
  members->unsureAtFront += added;
  members->unsureAtBack += added;
  if (before < after) {
    members->origin += removed - added;
    members->unsureAtFront = MAX(members->unsureAtFront, before);
  } else {
    members->unsureAtBack = MAX(members->unsureAtBack, after);
  }
  if (before && after)
    members->drift += MAX(added, removed) - MIN(added, removed);
}

static void removeDrift(Members *members) {
  NSUInteger count = members->order.count, front = MIN(members->unsureAtFront, count);
  renumber(members, 0, front);
  renumber(members, count - MIN(members->unsureAtBack, count - front), count);
  members->drift = members->unsureAtFront = members->unsureAtBack = 0;
}

static void splice(Members *members, NSRange range, const id *objects, NSUInteger count) {
  UBTable *positions = &members->positions;
  for (NSUInteger index = range.location; index < NSMaxRange(range); index++)
    UBTableRemove(positions, entryOfMember(members, members->order.items[index]));

  NSUInteger firstNew = positions->count;
  @try {
    for (NSUInteger index = 0; index < count; index++) {
      NSUInteger hash = [objects[index] hash];
      if (UBFindKey(positions, objects[index], hash, UBSendIsEqual) == UBNoEntry)
        UBAddKey(positions, objects[index], hash);
    }
  } @finally {
    // The vector follows the table even if -hash or -isEqual: throws.
    NSUInteger added = positions->count - firstNew;
    NSUInteger before = range.location, after = members->order.count - NSMaxRange(range);
    noteMove(members, before, after, range.length, added);
    for (NSUInteger index = 0; index < added; index++)
      setPosition(members, firstNew + index, before + index);
    if (added || range.length)
      UBSpliceVector(&members->order, range, added ? positions->keys + firstNew : NULL, added);
  }
  if (members->drift > LargestDrift)
    removeDrift(members);
}

static void freeMembers(Members *members) {
  UBTableClear(&members->positions);
  UBFreeVector(&members->order);
}

@implementation UBOrderedSet {
  Members _members;
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  UB_OWNER id unfinished = self;
  UBCheckObjects(self, _cmd, objects, count);
  splice(&_members, NSMakeRange(0, 0), objects, count);
  return UBTake(&unfinished);
}

- (void)dealloc {
  freeMembers(&_members);
  [super dealloc];
}

- (NSUInteger)count {
  return _members.order.count;
}

- (id)objectAtIndex:(NSUInteger)index {
  UBCheckIndex(self, _cmd, index, _members.order.count);
  return _members.order.items[index];
}

- (NSUInteger)indexOfObject:(id)object {
  return indexOf(&_members, object);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)capacity {
  return UBEnumerateItems(state, _members.order.items, _members.order.count, &_members.order.mutations);
}

- (id)copyWithZone:(NSZone *)zone {
  return objc_retain(self);
}

@end

@implementation UBMutableOrderedSet {
  Members _members;
}

- (void)dealloc {
  freeMembers(&_members);
  [super dealloc];
}

- (NSUInteger)count {
  return _members.order.count;
}

- (id)objectAtIndex:(NSUInteger)index {
  UBCheckIndex(self, _cmd, index, _members.order.count);
  return _members.order.items[index];
}

- (NSUInteger)indexOfObject:(id)object {
  return indexOf(&_members, object);
}

- (BOOL)containsObject:(id)object {
  return UBEntryOf(&_members.positions, object) != UBNoEntry;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)capacity {
  return UBEnumerateItems(state, _members.order.items, _members.order.count, &_members.order.mutations);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  UBCheckObject(self, _cmd, object);
  UBCheckInsertionIndex(self, _cmd, index, _members.order.count);
  splice(&_members, NSMakeRange(index, 0), &object, 1);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  UBCheckIndex(self, _cmd, index, _members.order.count);
  splice(&_members, NSMakeRange(index, 1), NULL, 0);
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  id moved = [self objectAtIndex:first];
  _members.order.items[first] = [self objectAtIndex:second];
  _members.order.items[second] = moved;
  _members.order.mutations++;
  renumber(&_members, first, first + 1);
  renumber(&_members, second, second + 1);
}

- (void)ub_spliceRange:(NSRange)range objects:(const id *)objects count:(NSUInteger)count {
  splice(&_members, range, objects, count);
}

@end
