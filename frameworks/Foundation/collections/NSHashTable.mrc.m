#import "collections/MapTable.h"

// The keys of a map table, whose values mean nothing.
@implementation NSHashTable {
  NSMapTable *_members;
}

+ (NSHashTable *)weakObjectsHashTable {
  return [self hashTableWithOptions:NSHashTableWeakMemory];
}
+ (NSHashTable *)hashTableWithOptions:(NSPointerFunctionsOptions)options {
  return UBReturned([[self alloc] initWithOptions:options capacity:0]);
}
- (instancetype)init {
  return [self initWithOptions:NSHashTableStrongMemory capacity:0];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity {
  if ((self = [super init]))
    _members = [[NSMapTable alloc] initWithKeyOptions:options
                                         valueOptions:NSPointerFunctionsOpaquePersonality
                                             capacity:capacity];
  return self;
}

- (void)dealloc {
  [_members release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  NSHashTable *copy = [NSHashTable alloc];
  copy->_members = [_members copy];
  return copy;
}

- (NSUInteger)count {
  return _members.count;
}
- (id)member:(id)object {
  return [_members ub_keyMatching:object];
}
- (BOOL)containsObject:(id)object {
  return [_members objectForKey:object] != nil;
}
- (void)addObject:(id)object {
  [_members setObject:[NSNull null] forKey:object];
}
- (void)removeObject:(id)object {
  [_members removeObjectForKey:object];
}
- (void)removeAllObjects {
  [_members removeAllObjects];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)capacity {
  return [_members countByEnumeratingWithState:state objects:buffer count:capacity];
}
- (NSEnumerator *)objectEnumerator {
  return [_members keyEnumerator];
}
- (id)anyObject {
  return [[self objectEnumerator] nextObject];
}
- (NSArray *)allObjects {
  return [self objectEnumerator].allObjects;
}
- (NSSet *)setRepresentation {
  return [NSSet setWithArray:self.allObjects];
}

- (BOOL)ub_hasObjectWhosePresenceIn:(NSHashTable *)other is:(BOOL)presence {
  for (id object in self)
    if ([other containsObject:object] == presence)
      return YES;
  return NO;
}
- (BOOL)intersectsHashTable:(NSHashTable *)other {
  return [self ub_hasObjectWhosePresenceIn:other is:YES];
}
- (BOOL)isSubsetOfHashTable:(NSHashTable *)other {
  return ![self ub_hasObjectWhosePresenceIn:other is:NO];
}
- (BOOL)isEqualToHashTable:(NSHashTable *)other {
  return [self isSubsetOfHashTable:other] && [other isSubsetOfHashTable:self];
}
- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSHashTable class]] && [self isEqualToHashTable:other];
}
- (NSUInteger)hash {
  return _members.hash;
}

- (void)unionHashTable:(NSHashTable *)other {
  for (id object in other)
    [self addObject:object];
}

- (void)minusHashTable:(NSHashTable *)other {
  if (other == self)
    [self removeAllObjects];
  for (id object in other)
    [self removeObject:object];
}

- (void)intersectHashTable:(NSHashTable *)other {
  UB_OWNER NSHashTable *before = [self copy];
  for (id object in before)
    if (![other containsObject:object])
      [self removeObject:object];
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString stringWithString:@"NSHashTable {\n"];
  unsigned long index = 0;
  for (id object in self)
    [text appendFormat:@"[%lu] %@\n", index++, [_members ub_descriptionOfKey:object]];
  return [text stringByAppendingString:@"}\n"];
}

@end
