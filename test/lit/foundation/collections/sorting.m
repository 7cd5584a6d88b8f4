// Sorts are stable and lose no object, whatever the comparator does. Binary search finds either end of a run.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
#import "Show.h"

static NSInteger byLength(id first, id second, void *sign) {
  return *(int *)sign * ((NSInteger)[first length] - (NSInteger)[second length]);
}

int main(void) {
  @autoreleasepool {
    int descending = -1;
    show("function", [words(@"b ccc a dd aaa") sortedArrayUsingFunction:byLength context:&descending]);
    show("boolean comparator", [@[ @3, @1, @2 ] sortedArrayUsingComparator:^NSComparisonResult(id a, id b) {
           return [a intValue] > [b intValue];
         }]);
    show("keys by value", [@{@"x" : @2, @"y" : @3, @"z" : @1} keysSortedByValueUsingSelector:@selector(compare:)]);
    NSSortDescriptor *rising = [NSSortDescriptor sortDescriptorWithKey:nil ascending:YES];
    show("reversed",
         [[NSSet setWithArray:words(@"b c a")] sortedArrayUsingDescriptors:@[ rising.reversedSortDescriptor ]]);
    NSArray *rows = @[ @{@"n" : @2}, @{}, @{@"n" : @1} ];
    rows = [rows sortedArrayUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:@"n" ascending:YES] ]];
    printf("missing value first: %lu %d\n", [rows[0] count], [rows[1][@"n"] intValue]);

    NSMutableArray *numbers = [NSMutableArray array];
    for (int i = 0; i < 1000; i++)
      [numbers addObject:@(i * 7919 % 1000)];
    NSArray *original = [numbers copy];
    __block unsigned calls = 0;
    attempt("throwing", ^{
      [numbers sortUsingComparator:^(NSNumber *a, NSNumber *b) {
        if (++calls == 3000)
          [NSException raise:@"Tired" format:@"enough"];
        return [a compare:b];
      }];
    });
    printf("unchanged: %d\n", [numbers isEqual:original]);
    [numbers sortUsingComparator:^NSComparisonResult(id a, id b) {
      calls = calls * 1103515245 + 12345;
      return (int)(calls >> 16) % 3 - 1;
    }];
    [numbers sortUsingComparator:^(id a, id b) {
      return NSOrderedDescending;
    }];
    printf("inconsistent keeps all: %lu %lu\n", numbers.count, [NSSet setWithArray:numbers].count);
    attempt("emptied while sorting", ^{
      [numbers sortUsingComparator:^(NSNumber *a, NSNumber *b) {
        [numbers removeAllObjects];
        return [a compare:b];
      }];
    });

    NSArray *sorted = @[ @1, @3, @3, @3, @5 ];
    NSUInteger (^find)(id, NSBinarySearchingOptions) = ^(id sought, NSBinarySearchingOptions options) {
      return [sorted indexOfObject:sought
                     inSortedRange:NSMakeRange(0, 5)
                           options:options
                   usingComparator:^(NSNumber *a, NSNumber *b) {
                     return [a compare:b];
                   }];
    };
    printf("first %lu, last %lu, after the last %lu, place of 4 %lu, absent %d %d\n",
           find(@3, NSBinarySearchingFirstEqual), find(@3, NSBinarySearchingLastEqual),
           find(@3, NSBinarySearchingLastEqual | NSBinarySearchingInsertionIndex),
           find(@4, NSBinarySearchingInsertionIndex), find(@9, 0) == NSNotFound,
           find(@0, NSBinarySearchingLastEqual) == NSNotFound);
  }
  return 0;
}
