// Sets and mutable sets, over the primitives.
#import "collections/ObjectTable.h"
#import "collections/Sequence.h"

typedef void (^Visitor)(id object, BOOL *stop);
typedef BOOL (^Test)(id object, BOOL *stop);

static NSSet *setByAdding(NSSet *set, id<NSFastEnumeration> objects) {
  UB_LOCAL_LIST(list);
  UBListAddAll(&list, set);
  UBListAddAll(&list, objects);
  return [NSSet setWithObjects:list.items count:list.count];
}

// The objects of a set that may be the receiver, or be owned by it, and so change or go while the receiver is edited.
static NSArray *newSnapshot(NSSet *set) { return UBInitWithObjects([NSArray alloc], set, NO); }

@implementation NSSet

+ (instancetype)allocWithZone:(NSZone *)zone {
  return class_createInstance(self == [NSSet class] ? [UBSet class] : self, 0);
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  UB_OWNER id unfinished = self;
  if (count)
    UBRaiseAbstract(self, _cmd);
  return UBTake(&unfinished);
}

- (NSUInteger)count {
  UBRaiseAbstract(self, _cmd);
}

- (id)member:(id)object {
  UBRaiseAbstract(self, _cmd);
}

- (NSEnumerator *)objectEnumerator {
  UBRaiseAbstract(self, _cmd);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)capacity {
  return UBEnumerateByEnumerator(self, @selector(objectEnumerator), state, buffer);
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSSet alloc] initWithSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableSet alloc] initWithSet:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  return self == other || ([other isKindOfClass:[NSSet class]] && [self isEqualToSet:other]);
}

@end

@implementation NSSet (Derived)

+ (instancetype)set {
  return UBReturned([[self alloc] init]);
}

+ (instancetype)setWithObjects:(const id[])objects count:(NSUInteger)count {
  return UBReturned([[self alloc] initWithObjects:objects count:count]);
}

+ (instancetype)setWithObject:(id)object {
  return [self setWithObjects:&object count:1];
}

+ (instancetype)setWithObjects:(id)first, ... {
  UB_LOCAL_LIST(list);
  UB_GATHER_ARGUMENTS(&list, first);
  return [self setWithObjects:list.items count:list.count];
}

+ (instancetype)setWithArray:(NSArray *)array {
  return UBReturned([[self alloc] initWithArray:array]);
}

+ (instancetype)setWithSet:(NSSet *)set {
  return UBReturned([[self alloc] initWithSet:set]);
}

- (instancetype)initWithObjects:(id)first, ... {
  UB_LOCAL_LIST(list);
  UB_GATHER_ARGUMENTS(&list, first);
  return [self initWithObjects:list.items count:list.count];
}

- (instancetype)initWithArray:(NSArray *)array {
  return UBInitWithObjects(self, array, NO);
}

- (instancetype)initWithSet:(NSSet *)set {
  return UBInitWithObjects(self, set, NO);
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies {
  return UBInitWithObjects(self, set, copies);
}

- (NSArray *)allObjects {
  return UBReturned(newSnapshot(self));
}

- (id)anyObject {
  for (id object in self)
    return object;
  return nil;
}

- (BOOL)containsObject:(id)object {
  return object && [self member:object];
}

- (BOOL)intersectsSet:(NSSet *)set {
  BOOL isSmaller = self.count < set.count;
  for (id object in isSmaller ? self : set)
    if ([(isSmaller ? set : self) member:object])
      return YES;
  return NO;
}

- (BOOL)isSubsetOfSet:(NSSet *)set {
  for (id object in self)
    if (![set member:object])
      return NO;
  return YES;
}

- (BOOL)isEqualToSet:(NSSet *)set {
  return set && self.count == set.count && [self isSubsetOfSet:set];
}

- (NSSet *)setByAddingObject:(id)object {
  UBCheckObject(self, _cmd, object);
  UB_OWNER NSArray *added = UBNewArray(&object, 1);
  return setByAdding(self, added);
}

- (NSSet *)setByAddingObjectsFromSet:(NSSet *)set {
  return setByAdding(self, set);
}

- (NSSet *)setByAddingObjectsFromArray:(NSArray *)array {
  return setByAdding(self, array);
}

- (void)makeObjectsPerformSelector:(SEL)selector {
  UBPerformOnEach(self, selector, nil);
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
  UBPerformOnEach(self, selector, argument);
}

- (void)enumerateObjectsUsingBlock:(NS_NOESCAPE Visitor)block {
  [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(NS_NOESCAPE Visitor)block {
  UBCheckBlock(self, _cmd, block);
  UB_OWNER id keptAlive = objc_retain(self);
  BOOL stop = NO;
  for (id object in self) {
    block(object, &stop);
    if (stop)
      break;
  }
}

- (NSSet *)objectsPassingTest:(NS_NOESCAPE Test)test {
  return [self objectsWithOptions:0 passingTest:test];
}

- (NSSet *)objectsWithOptions:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE Test)test {
  UBCheckBlock(self, _cmd, test);
  NSMutableSet *passed = [NSMutableSet set];
  [self enumerateObjectsWithOptions:options
                         usingBlock:^(id object, BOOL *stop) {
                           if (test(object, stop))
                             [passed addObject:object];
                         }];
  return passed;
}

@end

@implementation NSMutableSet

+ (instancetype)allocWithZone:(NSZone *)zone {
  return class_createInstance(self == [NSMutableSet class] ? [UBMutableSet class] : self, 0);
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  UB_OWNER NSMutableSet *set = UBInitEmpty(self, [NSMutableSet class], count);
  for (NSUInteger index = 0; index < count; index++)
    [set addObject:objects[index]];
  return UBTake(&set);
}

- (void)addObject:(id)object {
  UBRaiseAbstract(self, _cmd);
}

- (void)removeObject:(id)object {
  UBRaiseAbstract(self, _cmd);
}

@end

@implementation NSMutableSet (Derived)

+ (instancetype)setWithCapacity:(NSUInteger)capacity {
  return UBReturned(UBInitEmpty([self alloc], [NSMutableSet class], capacity));
}

- (void)addObjectsFromArray:(NSArray *)array {
  for (id object in array)
    [self addObject:object];
}

- (void)unionSet:(NSSet *)set {
  UB_OWNER NSArray *added = newSnapshot(set);
  [self addObjectsFromArray:added];
}

- (void)minusSet:(NSSet *)set {
  UB_OWNER NSArray *removed = newSnapshot(set);
  for (id object in removed)
    [self removeObject:object];
}

- (void)intersectSet:(NSSet *)set {
  UB_OWNER NSArray *members = newSnapshot(self);
  for (id object in members)
    if (![set member:object])
      [self removeObject:object];
}

- (void)setSet:(NSSet *)set {
  if (set == self)
    return;
  UB_OWNER id keptAlive = objc_retain(set);
  [self removeAllObjects];
  [self unionSet:set];
}

- (void)removeAllObjects {
  [self minusSet:self];
}

@end
