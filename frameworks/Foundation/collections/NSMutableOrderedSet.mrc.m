// Editing ordered sets, over the primitives. An object that is already a member is not added again.
#import "collections/OrderedSets.h"

static void append(NSMutableOrderedSet *set, id<NSFastEnumeration> objects) {
  UB_LOCAL_LIST(list);
  UBListAddAll(&list, objects);
  [set addObjects:list.items count:list.count];
}

// Keeps the objects that are in `other`, or those that are not.
static void filter(NSMutableOrderedSet *set, SEL selector, id other, BOOL keepsMembers) {
  UBRemoveMatching(set, selector, NSMakeRange(0, set.count), ^BOOL(id object, NSUInteger index) {
    return [other containsObject:object] != keepsMembers;
  });
}

@implementation NSMutableOrderedSet

+ (instancetype)allocWithZone:(NSZone *)zone {
  return class_createInstance(self == [NSMutableOrderedSet class] ? [UBMutableOrderedSet class] : self, 0);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  UB_OWNER NSMutableOrderedSet *set = UBInitEmpty(self, [NSMutableOrderedSet class], count);
  [set addObjects:objects count:count];
  return UBTake(&set);
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  UBRaiseAbstract(self, _cmd);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  UBRaiseAbstract(self, _cmd);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  UBCheckObject(self, _cmd, object);
  UBCheckIndex(self, _cmd, index, self.count);
  NSUInteger present = [self indexOfObject:object];
  if (present == NSNotFound || present == index)
    [self ub_spliceRange:NSMakeRange(index, 1) objects:&object count:1];
}

- (void)ub_spliceRange:(NSRange)range objects:(const id *)objects count:(NSUInteger)count {
  UBSpliceByPrimitives(self, range, objects, count);
}

@end

@implementation NSMutableOrderedSet (Derived)

+ (instancetype)orderedSetWithCapacity:(NSUInteger)capacity {
  return UBReturned(UBInitEmpty([self alloc], [NSMutableOrderedSet class], capacity));
}

- (void)addObject:(id)object {
  [self insertObject:object atIndex:self.count];
}

- (void)addObjects:(const id[])objects count:(NSUInteger)count {
  [self replaceObjectsInRange:NSMakeRange(self.count, 0) withObjects:objects count:count];
}

- (void)addObjectsFromArray:(NSArray *)array {
  append(self, array);
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  UBCheckPlacement(self, _cmd, objects, indexes, self.count + objects.count);
  if (!indexes.count)
    return;
  // Each object goes where it would if inserted in turn, and the span that they disturb is stored once.
  UB_OWNER NSMutableSet *seen = [NSMutableSet new];
  UB_LOCAL_LIST(list);
  UBList *span = &list;
  NSUInteger first = indexes.firstIndex, count = self.count;
  __block NSUInteger next = 0, reached = first;
  [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
    id object = objects[next++];
    if ([self containsObject:object] || [seen containsObject:object])
      return;
    while (first + span->count < index && reached < count)
      UBListAdd(span, [self objectAtIndex:reached++]);
    UBListAdd(span, object);
    [seen addObject:object];
  }];
  [self ub_spliceRange:NSMakeRange(first, reached - first) objects:list.items count:list.count];
}

- (void)setObject:(id)object atIndex:(NSUInteger)index {
  if (index == self.count)
    [self addObject:object];
  else
    [self replaceObjectAtIndex:index withObject:object];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  [self setObject:object atIndex:index];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
  UBCheckPlacement(self, _cmd, objects, indexes, self.count);
  UB_OWNER NSArray *replacements = [objects copy];
  [self removeObjectsAtIndexes:indexes];
  [self insertObjects:replacements atIndexes:indexes];
}

- (void)replaceObjectsInRange:(NSRange)range withObjects:(const id[])objects count:(NSUInteger)count {
  UBCheckRange(self, _cmd, range, self.count);
  UBCheckObjects(self, _cmd, objects, count);
  [self ub_spliceRange:range objects:objects count:count];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  NSUInteger low = MIN(first, second), high = MAX(first, second);
  UB_OWNER id earlier = objc_retain([self objectAtIndex:low]);
  UB_OWNER id later = objc_retain([self objectAtIndex:high]);
  if (low == high)
    return;
  [self removeObjectAtIndex:high];
  [self replaceObjectAtIndex:low withObject:later];
  [self insertObject:earlier atIndex:high];
}

- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index {
  NSArray *moved = [self objectsAtIndexes:indexes];
  UBCheckInsertionIndex(self, _cmd, index, self.count - moved.count);
  [self removeObjectsAtIndexes:indexes];
  [self insertObjects:moved atIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(index, moved.count)]];
}

- (void)removeObject:(id)object {
  NSUInteger index = object ? [self indexOfObject:object] : NSNotFound;
  if (index != NSNotFound)
    [self removeObjectAtIndex:index];
}

- (void)removeObjectsInArray:(NSArray *)array {
  UB_OWNER NSSet *unwanted = [[NSSet alloc] initWithArray:array];
  filter(self, _cmd, unwanted, NO);
}

- (void)removeObjectsInRange:(NSRange)range {
  UBRemoveRange(self, _cmd, range);
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  UBRemoveAtIndexes(self, _cmd, indexes);
}

- (void)removeAllObjects {
  UBRemoveRange(self, _cmd, NSMakeRange(0, self.count));
}

- (void)unionOrderedSet:(NSOrderedSet *)set {
  append(self, set);
}

- (void)minusOrderedSet:(NSOrderedSet *)set {
  filter(self, _cmd, set, NO);
}

- (void)intersectOrderedSet:(NSOrderedSet *)set {
  filter(self, _cmd, set, YES);
}

- (void)unionSet:(NSSet *)set {
  append(self, set);
}

- (void)minusSet:(NSSet *)set {
  filter(self, _cmd, set, NO);
}

- (void)intersectSet:(NSSet *)set {
  filter(self, _cmd, set, YES);
}

- (void)sortUsingComparator:(NS_NOESCAPE NSComparator)comparator {
  UBSortRange(self, _cmd, NSMakeRange(0, self.count), comparator);
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NS_NOESCAPE NSComparator)comparator {
  [self sortUsingComparator:comparator];
}

- (void)sortRange:(NSRange)range options:(NSSortOptions)options usingComparator:(NS_NOESCAPE NSComparator)comparator {
  UBSortRange(self, _cmd, range, comparator);
}

@end
