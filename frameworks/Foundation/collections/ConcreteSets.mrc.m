// The sets that have storage.
#import "collections/ObjectTable.h"

@implementation UBSet

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  UB_OWNER id unfinished = self;
  UBCheckObjects(self, _cmd, objects, count);
  UBTableReserve(&_table, UBModestCapacity(count));
  for (NSUInteger index = 0; index < count; index++)
    UBEnterKey(&_table, objects[index], NO);
  return UBTake(&unfinished);
}

- (void)dealloc {
  UBRemoveAllEntries(&_table);
  [super dealloc];
}

- (NSUInteger)count {
  return _table.count;
}

- (id)member:(id)object {
  return UBMemberOf(&_table, object);
}

- (BOOL)containsObject:(id)object {
  return UBEntryOf(&_table, object) != UBNoEntry;
}

- (NSEnumerator *)objectEnumerator {
  return UBEnumeratorOver(self);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)capacity {
  return UBEnumerateKeys(&_table, state);
}

- (id)copyWithZone:(NSZone *)zone {
  return objc_retain(self);
}

@end

@implementation UBMutableSet

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  UBTableReserve(&_table, UBModestCapacity(capacity));
  return self;
}

- (void)dealloc {
  UBRemoveAllEntries(&_table);
  [super dealloc];
}

- (NSUInteger)count {
  return _table.count;
}

- (id)member:(id)object {
  return UBMemberOf(&_table, object);
}

- (BOOL)containsObject:(id)object {
  return UBEntryOf(&_table, object) != UBNoEntry;
}

- (NSEnumerator *)objectEnumerator {
  return UBEnumeratorOver(self);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)capacity {
  return UBEnumerateKeys(&_table, state);
}

- (void)addObject:(id)object {
  UBCheckObject(self, _cmd, object);
  UBEnterKey(&_table, object, NO);
}

- (void)removeObject:(id)object {
  UBCheckObject(self, _cmd, object);
  UBRemoveEntry(&_table, UBEntryOf(&_table, object));
}

- (void)removeAllObjects {
  UBRemoveAllEntries(&_table);
}

@end
