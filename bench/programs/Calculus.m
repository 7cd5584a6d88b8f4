#import "Programs.h"

@interface Term : NSObject
- (long)valueAt:(long)x;
- (Term *)derivative;
@end

@interface Constant : Term
@property(nonatomic) long value;
@end

@interface Variable : Term
@end

@interface Pair : Term
@property(nonatomic, strong) Term *left, *right;
+ (instancetype)of:(Term *)left and:(Term *)right;
@end

@interface Sum : Pair
@end

@interface Product : Pair
@end

static Term *constant(long value) {
  Constant *term = [Constant new];
  term.value = value;
  return term;
}

@implementation Term
- (long)valueAt:(long)x {
  return 0;
}
- (Term *)derivative {
  return constant(0);
}
@end

@implementation Constant
- (long)valueAt:(long)x {
  return self.value;
}
@end

@implementation Variable
- (long)valueAt:(long)x {
  return x;
}
- (Term *)derivative {
  return constant(1);
}
@end

@implementation Pair
+ (instancetype)of:(Term *)left and:(Term *)right {
  Pair *pair = [[self alloc] init];
  pair.left = left;
  pair.right = right;
  return pair;
}
@end

@implementation Sum
- (long)valueAt:(long)x {
  return [self.left valueAt:x] + [self.right valueAt:x];
}
- (Term *)derivative {
  return [Sum of:[self.left derivative] and:[self.right derivative]];
}
@end

@implementation Product
- (long)valueAt:(long)x {
  return [self.left valueAt:x] * [self.right valueAt:x];
}
- (Term *)derivative {
  return [Sum of:[Product of:[self.left derivative] and:self.right]
             and:[Product of:self.left and:[self.right derivative]]];
}
@end

static Term *parsePostfix(NSString *formula) {
  NSDictionary<NSString *, Class> *operators = @{@"+" : [Sum class], @"*" : [Product class]};
  NSMutableArray<Term *> *stack = [NSMutableArray array];
  for (NSString *token in [formula componentsSeparatedByString:@" "]) {
    Class kind = operators[token];
    if (kind) {
      Term *right = stack.lastObject;
      [stack removeLastObject];
      stack[stack.count - 1] = [kind of:stack.lastObject and:right];
    } else {
      [stack addObject:[token isEqualToString:@"x"] ? [Variable new] : constant(token.integerValue)];
    }
  }
  return stack.lastObject;
}

BOOL differentiate(void) {
  // The third derivative of (x + 1)^5 is 60 (x + 1)^2.
  Term *term = parsePostfix(@"x 1 + x 1 + * x 1 + * x 1 + * x 1 + *");
  return [[[[term derivative] derivative] derivative] valueAt:2] == 540;
}
