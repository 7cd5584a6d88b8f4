#import "collections/Gathering.h"

typedef void (^IndexVisitor)(NSUInteger index, BOOL *stop);
typedef void (^RangeVisitor)(NSRange range, BOOL *stop);
typedef BOOL (^Test)(NSUInteger index, BOOL *stop);

static const NSRange everything = {0, NSNotFound};

// A question may be about any range; only what is stored must end by NSNotFound.
static UBRun windowOf(NSRange range) {
  return (UBRun){range.location, range.location + MIN(range.length, NSUIntegerMax - range.location)};
}

static NSUInteger firstWithin(const UBRuns *runs, UBRun window) {
  UBRun run = UBRunsFirstWithin(runs, window);
  return run.end ? run.start : NSNotFound;
}

static NSUInteger lastWithin(const UBRuns *runs, UBRun window) {
  UBRun run = UBRunsLastWithin(runs, window);
  return run.end ? run.end - 1 : NSNotFound;
}

@interface NSIndexSet () {
@protected
  UBRuns _runs;
}
@end

@implementation NSIndexSet

static void addRange(NSIndexSet *set, SEL selector, NSRange range) {
  if (range.length)
    UBCheckRange(set, selector, range, NSNotFound);
  UBRunsAdd(&set->_runs, windowOf(range));
}

static void addAll(NSIndexSet *set, NSIndexSet *indexes) {
  [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
    UBRunsAdd(&set->_runs, windowOf(range));
  }];
}

+ (instancetype)indexSet {
  return UBReturned([[self alloc] init]);
}

+ (instancetype)indexSetWithIndex:(NSUInteger)index {
  return UBReturned([[self alloc] initWithIndex:index]);
}

+ (instancetype)indexSetWithIndexesInRange:(NSRange)range {
  return UBReturned([[self alloc] initWithIndexesInRange:range]);
}

- (instancetype)initWithIndex:(NSUInteger)index {
  return [self initWithIndexesInRange:NSMakeRange(index, 1)];
}

- (instancetype)initWithIndexesInRange:(NSRange)range {
  UB_OWNER NSIndexSet *set = [super init];
  addRange(set, _cmd, range);
  return UBTake(&set);
}

- (instancetype)initWithIndexSet:(NSIndexSet *)indexes {
  if ((self = [super init]))
    addAll(self, indexes);
  return self;
}

- (void)dealloc {
  UBRunsClear(&_runs);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self class] == [NSIndexSet class] ? objc_retain(self) : [[NSIndexSet alloc] initWithIndexSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableIndexSet alloc] initWithIndexSet:self];
}

- (NSUInteger)hash {
  return (self.firstIndex * 31 + self.lastIndex) * 31 + self.count;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSIndexSet class]] && [self isEqualToIndexSet:other];
}

- (BOOL)isEqualToIndexSet:(NSIndexSet *)indexes {
  return indexes && self.count == indexes.count && [self containsIndexes:indexes];
}

- (NSString *)description {
  NSMutableArray *parts = [NSMutableArray array];
  [self enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
    [parts addObject:range.length == 1 ? [NSString stringWithFormat:@"%lu", range.location]
                                       : [NSString stringWithFormat:@"%lu-%lu", range.location, NSMaxRange(range) - 1]];
  }];
  if (!parts.count)
    return [[super description] stringByAppendingString:@"(no indexes)"];
  return [NSString stringWithFormat:@"%@[number of indexes: %lu (in %lu ranges), indexes: (%@)]", [super description],
                                    self.count, parts.count, [parts componentsJoinedByString:@" "]];
}

- (NSUInteger)count {
  return _runs.count;
}

- (NSUInteger)firstIndex {
  return firstWithin(&_runs, windowOf(everything));
}

- (NSUInteger)lastIndex {
  return lastWithin(&_runs, windowOf(everything));
}

- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index {
  return [self indexGreaterThanOrEqualToIndex:MIN(index, (NSUInteger)NSNotFound) + 1];
}

- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index {
  return firstWithin(&_runs, (UBRun){index, NSNotFound});
}

- (NSUInteger)indexLessThanIndex:(NSUInteger)index {
  return lastWithin(&_runs, (UBRun){0, index});
}

- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index {
  return [self indexLessThanIndex:MIN(index, (NSUInteger)NSNotFound) + 1];
}

- (NSUInteger)getIndexes:(NSUInteger *)buffer maxCount:(NSUInteger)capacity inIndexRange:(NSRangePointer)range {
  if (!capacity)
    return 0;
  __block NSUInteger count = 0;
  [self enumerateIndexesInRange:range ? *range : everything
                        options:0
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       buffer[count++] = index;
                       *stop = count == capacity;
                     }];
  if (range && count) {
    NSUInteger passed = buffer[count - 1] + 1 - range->location;
    *range = NSMakeRange(range->location + passed, range->length - passed);
  }
  return count;
}

- (NSUInteger)countOfIndexesInRange:(NSRange)range {
  __block NSUInteger count = 0;
  [self enumerateRangesInRange:range
                       options:0
                    usingBlock:^(NSRange part, BOOL *stop) {
                      count += part.length;
                    }];
  return count;
}

- (BOOL)containsIndex:(NSUInteger)index {
  return [self intersectsIndexesInRange:NSMakeRange(index, 1)];
}

- (BOOL)containsIndexes:(NSIndexSet *)indexes {
  __block BOOL containsAll = YES;
  [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
    containsAll = [self containsIndexesInRange:range];
    *stop = !containsAll;
  }];
  return containsAll;
}

- (BOOL)containsIndexesInRange:(NSRange)range {
  UBRun run = UBRunsFirstWithin(&_runs, windowOf(range));
  return range.length && run.end - run.start == range.length;
}

- (BOOL)intersectsIndexesInRange:(NSRange)range {
  return firstWithin(&_runs, windowOf(range)) != NSNotFound;
}

- (void)enumerateRangesUsingBlock:(NS_NOESCAPE RangeVisitor)block {
  [self enumerateRangesInRange:everything options:0 usingBlock:block];
}

- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options usingBlock:(NS_NOESCAPE RangeVisitor)block {
  [self enumerateRangesInRange:everything options:options usingBlock:block];
}

- (void)enumerateRangesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                    usingBlock:(NS_NOESCAPE RangeVisitor)block {
  UBCheckBlock(self, _cmd, block);
  UB_OWNER id keptAlive = objc_retain(self);
  BOOL backwards = (options & NSEnumerationReverse) != 0, stop = NO;
  unsigned long mutations = _runs.mutations;
  for (UBRun window = windowOf(range); !stop;) {
    if (_runs.mutations != mutations)
      objc_enumerationMutation(self);
    UBRun run = backwards ? UBRunsLastWithin(&_runs, window) : UBRunsFirstWithin(&_runs, window);
    if (!run.end)
      return;
    window = backwards ? (UBRun){window.start, run.start} : (UBRun){run.end, window.end};
    block(NSMakeRange(run.start, run.end - run.start), &stop);
  }
}

- (void)enumerateIndexesUsingBlock:(NS_NOESCAPE IndexVisitor)block {
  [self enumerateIndexesInRange:everything options:0 usingBlock:block];
}

- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options usingBlock:(NS_NOESCAPE IndexVisitor)block {
  [self enumerateIndexesInRange:everything options:options usingBlock:block];
}

- (void)enumerateIndexesInRange:(NSRange)range
                        options:(NSEnumerationOptions)options
                     usingBlock:(NS_NOESCAPE IndexVisitor)block {
  UBCheckBlock(self, _cmd, block);
  unsigned long mutations = _runs.mutations;
  RangeVisitor visitEach = ^(NSRange part, BOOL *stop) {
    for (NSUInteger step = 0; step < part.length && !*stop && _runs.mutations == mutations; step++)
      block(options & NSEnumerationReverse ? NSMaxRange(part) - 1 - step : part.location + step, stop);
  };
  [self enumerateRangesInRange:range options:options usingBlock:visitEach];
}

- (NSUInteger)indexPassingTest:(NS_NOESCAPE Test)test {
  return [self indexInRange:everything options:0 passingTest:test];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE Test)test {
  return [self indexInRange:everything options:options passingTest:test];
}

- (NSUInteger)indexInRange:(NSRange)range options:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE Test)test {
  UBCheckBlock(self, _cmd, test);
  __block NSUInteger found = NSNotFound;
  [self enumerateIndexesInRange:range
                        options:options
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (test(index, stop)) {
                         found = index;
                         *stop = YES;
                       }
                     }];
  return found;
}

- (NSIndexSet *)indexesPassingTest:(NS_NOESCAPE Test)test {
  return [self indexesInRange:everything options:0 passingTest:test];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE Test)test {
  return [self indexesInRange:everything options:options passingTest:test];
}

- (NSIndexSet *)indexesInRange:(NSRange)range options:(NSEnumerationOptions)options passingTest:(NS_NOESCAPE Test)test {
  UBCheckBlock(self, _cmd, test);
  NSMutableIndexSet *found = [NSMutableIndexSet indexSet];
  [self enumerateIndexesInRange:range
                        options:options
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (test(index, stop))
                         [found addIndex:index];
                     }];
  return found;
}

@end

@implementation NSMutableIndexSet

- (void)addIndex:(NSUInteger)index {
  addRange(self, _cmd, NSMakeRange(index, 1));
}

- (void)addIndexesInRange:(NSRange)range {
  addRange(self, _cmd, range);
}

- (void)addIndexes:(NSIndexSet *)indexes {
  if (indexes != self)
    addAll(self, indexes);
}

- (void)removeIndex:(NSUInteger)index {
  [self removeIndexesInRange:NSMakeRange(index, 1)];
}

- (void)removeIndexesInRange:(NSRange)range {
  UBRunsRemove(&_runs, windowOf(range));
}

- (void)removeIndexes:(NSIndexSet *)indexes {
  if (indexes == self)
    [self removeAllIndexes];
  [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
    [self removeIndexesInRange:range];
  }];
}

- (void)removeAllIndexes {
  UBRunsClear(&_runs);
}

// A shift to the left deletes the indexes that it covers, and those that would fall below zero.
- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)delta {
  NSUInteger fall = delta < 0 ? -(NSUInteger)delta : 0;
  UB_OWNER NSMutableIndexSet *moved = [NSMutableIndexSet new];
  [self enumerateRangesInRange:NSMakeRange(MAX(index, fall), NSUIntegerMax)
                       options:0
                    usingBlock:^(NSRange range, BOOL *stop) {
                      addRange(moved, _cmd, NSMakeRange(range.location + delta, range.length));
                    }];
  [self removeIndexesInRange:NSMakeRange(index - MIN(index, fall), NSUIntegerMax)];
  addAll(self, moved);
}

@end
