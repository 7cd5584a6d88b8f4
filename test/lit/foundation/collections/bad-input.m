// A refused edit raises the documented exception and leaves the collection as it was.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
#import "Show.h"

@interface Bare : NSArray
@end
@implementation Bare
@end

int main(void) {
  @autoreleasepool {
    id nothing = nil;
    NSMutableArray *array = words(@"a b c");
    NSMutableIndexSet *places = [NSMutableIndexSet indexSetWithIndex:0];
    [places addIndex:9];
    attempt("index", ^{ (void)array[3]; });
    attempt("nil in a literal", ^{ (void)@[ @1, nothing ]; });
    attempt("nil replacement", ^{ array[0] = nothing; });
    attempt("range that wraps", ^{ [array removeObjectsInRange:NSMakeRange(2, NSUIntegerMax)]; });
    attempt("insert at indexes", ^{ [array insertObjects:words(@"x y") atIndexes:places]; });
    attempt("counts differ", ^{ [array insertObjects:words(@"x") atIndexes:places]; });
    attempt("remove at indexes", ^{ [array removeObjectsAtIndexes:places]; });
    attempt("replace at indexes", ^{ [array replaceObjectsAtIndexes:places withObjects:words(@"x y")]; });
    attempt("exchange", ^{ [array exchangeObjectAtIndex:0 withObjectAtIndex:3]; });
    attempt("nil block", ^{ [array enumerateObjectsUsingBlock:nothing]; });
    attempt("missing primitive", ^{ (void)[Bare new].count; });
    show("array", array);

    NSMutableDictionary *dictionary = [@{@"a" : @1, @"b" : @2} mutableCopy];
    attempt("nil key", ^{ dictionary[nothing] = @1; });
    attempt("nil key in a literal", ^{ (void)@{@"a" : @1, nothing : @2}; });
    attempt("removing a nil key", ^{ [dictionary removeObjectForKey:nothing]; });
    attempt("key without copying", ^{ dictionary[(id)[NSObject new]] = @1; });
    attempt("object without a key", ^{ [NSDictionary dictionaryWithObjectsAndKeys:@1, @"a", @2, nil]; });
    printf("dictionary: %lu, nil finds nothing: %d\n", dictionary.count, dictionary[nothing] == nil);

    NSMutableSet *set = [NSMutableSet setWithArray:array];
    NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSetWithArray:array];
    attempt("nil member", ^{ [set addObject:nothing]; });
    attempt("move past the end", ^{ [ordered moveObjectsAtIndexes:[NSIndexSet indexSetWithIndex:0] toIndex:3]; });
    attempt("NSNotFound as an index", ^{ [places addIndex:NSNotFound]; });
    attempt("shift past NSNotFound", ^{ [places shiftIndexesStartingAtIndex:0 by:NSIntegerMax - 5]; });
    show("ordered", ordered);
    printf("indexes: %lu %lu\n", places.firstIndex, places.lastIndex);

    attempt("for-in over a dictionary", ^{ for (id key in dictionary) dictionary[@[ key ]] = @0; });
    attempt("for-in over a set", ^{ for (id member in set) [set removeObject:member]; });
    attempt("for-in over an ordered set", ^{ for (id member in ordered) [ordered removeObject:member]; });
    attempt("enumerator", ^{ for (id object in array.objectEnumerator) [array addObject:object]; });
    attempt("adding in a block", ^{
      [array enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) { [array addObject:object]; }];
    });
    attempt("replacing in a block", ^{
      [array enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) { array[index] = @(index); }];
    });
    attempt("removing an entry in a block", ^{
      [dictionary enumerateKeysAndObjectsUsingBlock:^(id key, id object, BOOL *stop) { dictionary[key] = nil; }];
    });
    attempt("removing an index in a block", ^{
      [places enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) { [places removeIndex:index]; }];
    });
  }
  return 0;
}
