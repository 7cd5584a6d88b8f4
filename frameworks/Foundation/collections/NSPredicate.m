#import <Foundation/NSException.h>
#import <Foundation/NSPredicate.h>

typedef BOOL (^Test)(id object, NSDictionary<NSString *, id> *bindings);

@implementation NSPredicate {
  Test _test;
}

+ (id)ub_predicateWithTest:(Test)test {
  NSPredicate *predicate = [self new];
  predicate->_test = [test copy];
  return predicate;
}

+ (NSPredicate *)predicateWithBlock:(Test)block {
  return [NSPredicate ub_predicateWithTest:block];
}

+ (NSPredicate *)predicateWithValue:(BOOL)value {
  return [self predicateWithBlock:^(id object, NSDictionary *bindings) {
    return value;
  }];
}

- (BOOL)evaluateWithObject:(id)object {
  return [self evaluateWithObject:object substitutionVariables:nil];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  if (!_test)
    [NSException raise:NSInvalidArgumentException format:@"%@ has nothing to evaluate", self];
  return _test(object, bindings);
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end

@implementation NSCompoundPredicate

// Gives `result` as soon as a part evaluates to `decisive`, and the opposite if none does.
static NSCompoundPredicate *compound(NSArray<NSPredicate *> *predicates, BOOL decisive, BOOL result) {
  NSArray *parts = [predicates copy];
  return [NSCompoundPredicate ub_predicateWithTest:^BOOL(id object, NSDictionary *bindings) {
    for (NSPredicate *part in parts)
      if (!![part evaluateWithObject:object substitutionVariables:bindings] == decisive)
        return result;
    return !result;
  }];
}

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray *)predicates {
  return compound(predicates, NO, NO);
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray *)predicates {
  return compound(predicates, YES, YES);
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate {
  return compound(@[ predicate ], YES, NO);
}

@end

static NSMutableArray *matching(id<NSFastEnumeration> objects, NSPredicate *predicate) {
  if (!predicate)
    [NSException raise:NSInvalidArgumentException format:@"A collection cannot be filtered with a nil predicate"];
  NSMutableArray *kept = [NSMutableArray array];
  for (id object in objects)
    if ([predicate evaluateWithObject:object])
      [kept addObject:object];
  return kept;
}

@implementation NSArray (NSPredicateSupport)
- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate {
  return [matching(self, predicate) copy];
}
@end

@implementation NSMutableArray (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self setArray:matching(self, predicate)];
}
@end

@implementation NSSet (NSPredicateSupport)
- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate {
  return [NSSet setWithArray:matching(self, predicate)];
}
@end

@implementation NSMutableSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self intersectSet:[self filteredSetUsingPredicate:predicate]];
}
@end

@implementation NSOrderedSet (NSPredicateSupport)
- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate {
  return [NSOrderedSet orderedSetWithArray:matching(self, predicate)];
}
@end

@implementation NSMutableOrderedSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self intersectOrderedSet:[self filteredOrderedSetUsingPredicate:predicate]];
}
@end
