// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

static NSPredicate *multipleOf(int factor) {
  return [NSPredicate predicateWithBlock:^BOOL(NSNumber *number, NSDictionary *bindings) {
    return number.intValue % factor == 0;
  }];
}

static void show(NSArray *array) { printf("[%s]\n", [array componentsJoinedByString:@" "].UTF8String); }

int main(void) {
  @autoreleasepool {
    NSArray *numbers = @[ @1, @2, @3, @6 ], *both = @[ multipleOf(2), multipleOf(3) ];
    show([numbers filteredArrayUsingPredicate:[NSCompoundPredicate andPredicateWithSubpredicates:both]]);
    show([numbers filteredArrayUsingPredicate:[NSCompoundPredicate orPredicateWithSubpredicates:both]]);
    show([numbers filteredArrayUsingPredicate:[NSCompoundPredicate orPredicateWithSubpredicates:@[]]]);
    NSMutableArray *array = [numbers mutableCopy];
    [array filterUsingPredicate:[NSCompoundPredicate notPredicateWithSubpredicate:multipleOf(2)]];
    show(array);
    NSMutableSet *set = [NSMutableSet setWithArray:numbers];
    [set filterUsingPredicate:multipleOf(6)];
    show(set.allObjects);
    NSMutableOrderedSet *ordered = [NSMutableOrderedSet orderedSetWithArray:numbers];
    [ordered filterUsingPredicate:multipleOf(3)];
    show(ordered.array);
  }
}
