// Equal collections find each other whatever their classes, and many of one size do not make a table slow.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

static long comparisons;

@interface Pair : NSArray
@property(retain) NSArray *items;
@end

@implementation Pair
- (NSUInteger)count { return _items.count; }
- (id)objectAtIndex:(NSUInteger)index { return _items[index]; }
- (BOOL)isEqual:(id)other {
  comparisons++;
  return [super isEqual:other];
}
@end

int main(void) {
  @autoreleasepool {
    NSMutableDictionary *grid = [NSMutableDictionary dictionary];
    for (int x = 0; x < 50; x++)
      for (int y = 0; y < 50; y++)
        grid[@[ @(x), @(y) ]] = @(x * y);
    Pair *pair = [Pair new];
    pair.items = @[ @7.0, @6L ];
    NSNumber *found = [grid copy][pair];
    printf("%lu keys, found %d, few comparisons %d\n", grid.count, found.intValue, comparisons < 5);
    [grid removeObjectForKey:[@[ @7, @6 ] mutableCopy]];
    printf("removed %d\n", grid[pair] == nil);

    NSDictionary *record = @{@"name" : @"one", @"tags" : [NSSet setWithObjects:@1, @[ @2 ], nil]};
    NSMutableDictionary *twin = [@{@"tags" : [NSMutableSet setWithObjects:@[ @2 ], @1, nil]} mutableCopy];
    twin[@"name"] = [@"one" mutableCopy];
    NSSet *fixedFirst = [NSSet setWithObjects:record, twin, nil], *mutableFirst = [NSSet setWithObjects:twin, record, nil];
    printf("records %lu %lu\n", fixedFirst.count, mutableFirst.count);

    NSMutableString *word = [@"before" mutableCopy];
    NSSet *changing = [NSSet setWithObjects:@[ @"other" ], @[ @[ word ] ], nil];
    [word setString:@"after"];
    printf("changed inside %d\n", [changing containsObject:@[ @[ @"after" ] ]]);

    NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSetWithArray:@[ @[ @1 ], @[ @2 ], @[ @1 ], @[ @3 ] ]];
    [ordered removeObjectAtIndex:0];
    printf("ordered %lu %lu\n", ordered.count, [ordered indexOfObject:@[ @3 ]]);
  }
}
