// Edits of ordered sets, bags and index sets, edits whose argument is the receiver, and a mutable subclass.
// FLAGS: -fobjc-arc
#import "Show.h"

@interface Wrapper : NSMutableArray
@end
@implementation Wrapper {
  NSMutableArray *_inner;
}
- (instancetype)init {
  if ((self = [super init]))
    _inner = [NSMutableArray new];
  return self;
}
- (NSUInteger)count { return _inner.count; }
- (id)objectAtIndex:(NSUInteger)index { return _inner[index]; }
- (void)insertObject:(id)object atIndex:(NSUInteger)index { [_inner insertObject:object atIndex:index]; }
- (void)removeObjectAtIndex:(NSUInteger)index { [_inner removeObjectAtIndex:index]; }
@end

static void showIndexes(const char *label, NSIndexSet *indexes) {
  printf("%s:", label);
  [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) { printf(" %lu", index); }];
  printf("\n");
}

int main(void) {
  @autoreleasepool {
    NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSetWithArray:words(@"a b c d e")];
    NSArray *view = ordered.array;
    [ordered moveObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, 2)] toIndex:3];
    show("moved, through a view", view);
    [ordered insertObjects:words(@"x a y") atIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(1, 3)]];
    show("member not inserted again", ordered);
    [ordered intersectSet:[NSSet setWithArray:words(@"a b c x")]];
    [ordered unionOrderedSet:ordered];
    [ordered sortUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:@"self" ascending:NO] ]];
    show("sorted and reversed", ordered.reversedOrderedSet);

    NSCountedSet *bag = [NSCountedSet setWithArray:words(@"a a a b")], *twin = [bag mutableCopy];
    [bag unionSet:bag];
    [bag minusSet:[NSSet setWithObject:@"a"]];
    printf("bag: %lu %lu, copy %lu, equal %d\n", [bag countForObject:@"a"], [bag countForObject:@"b"],
           [twin countForObject:@"a"], [bag isEqual:twin]);

    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(2, 4)];
    [indexes shiftIndexesStartingAtIndex:4 by:3];
    showIndexes("gap opened", indexes);
    NSUInteger buffer[3];
    NSRange rest = NSMakeRange(0, 20);
    NSUInteger got = [indexes getIndexes:buffer maxCount:3 inIndexRange:&rest];
    printf("got %lu, last %lu, rest %lu+%lu\n", got, buffer[2], rest.location, rest.length);
    [indexes shiftIndexesStartingAtIndex:8 by:-5];
    showIndexes("gap closed over indexes", indexes);

    for (Class cls in @[ [NSMutableArray class], [Wrapper class] ]) {
      NSMutableArray *array = [cls arrayWithArray:words(@"c a b")];
      [array addObjectsFromArray:array];
      [array sortUsingSelector:@selector(compare:)];
      [array removeObject:array[2]];
      [array setArray:array];
      array[0] = @"z";
      for (id object in array.reverseObjectEnumerator)
        if ([object isEqual:@"a"])
          [array removeObjectAtIndex:1];
      show("array", array);
    }

    NSMutableDictionary *outer = [@{@"inner" : [@{@"inner" : @1, @"more" : @2} mutableCopy]} mutableCopy];
    [outer setDictionary:outer];
    [outer addEntriesFromDictionary:outer[@"inner"]];
    show("flattened", [outer.objectEnumerator.allObjects sortedArrayUsingSelector:@selector(compare:)]);
    NSMutableString *text = [NSMutableString stringWithString:@"old"];
    NSDictionary *deep = [[NSDictionary alloc] initWithDictionary:@{@1 : text} copyItems:YES];
    [text setString:@"new"];
    show("items copied", deep.allValues);
  }
  return 0;
}
