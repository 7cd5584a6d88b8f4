// Parses arithmetic in x, then prints each formula with its value and its slope at x = 3.
//
//   unbracket-cc calculator.m -o calculator && ./calculator '(x + 1) * (x - 1)'
#import <objc/NSObject.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

@protocol Formula <NSObject>
- (double)valueAt:(double)x;
- (id<Formula>)derivative;
- (void)print;
@end

@interface Number : NSObject <Formula>
@property(nonatomic) double value;
+ (instancetype)numberWithValue:(double)value;
@end

@interface Variable : NSObject <Formula>
@end

@interface Operation : NSObject <Formula>
@property(nonatomic) char symbol;
@property(nonatomic, retain) id<Formula> left;
@property(nonatomic, retain) id<Formula> right;
+ (instancetype)apply:(char)symbol to:(id<Formula>)left and:(id<Formula>)right;
@end

@interface Parser : NSObject
/// Nil if the text is not a formula.
+ (id<Formula>)parse:(const char *)text;
@end

@implementation Number

+ (instancetype)numberWithValue:(double)value {
  Number *number = [[self new] autorelease];
  number.value = value;
  return number;
}

- (double)valueAt:(double)x {
  (void)x;
  return _value;
}

- (id<Formula>)derivative {
  return [Number numberWithValue:0];
}

- (void)print {
  printf("%g", _value);
}

@end

@implementation Variable

- (double)valueAt:(double)x {
  return x;
}

- (id<Formula>)derivative {
  return [Number numberWithValue:1];
}

- (void)print {
  putchar('x');
}

@end

@implementation Operation

+ (instancetype)apply:(char)symbol to:(id<Formula>)left and:(id<Formula>)right {
  if (!left || !right)
    return nil;
  Operation *operation = [[self new] autorelease];
  operation.symbol = symbol;
  operation.left = left;
  operation.right = right;
  return operation;
}

- (void)dealloc {
  [_left release];
  [_right release];
  [super dealloc];
}

// Operands are evaluated by whichever class they happen to be.
- (double)valueAt:(double)x {
  double left = [_left valueAt:x];
  double right = [_right valueAt:x];
  switch (self.symbol) {
  case '+': return left + right;
  case '-': return left - right;
  case '*': return left * right;
  default: return left / right;
  }
}

- (id<Formula>)derivative {
  if (_symbol == '+' || _symbol == '-')
    return [Operation apply:_symbol to:[_left derivative] and:[_right derivative]];

  id<Formula> first = [Operation apply:'*' to:[_left derivative] and:_right];
  id<Formula> second = [Operation apply:'*' to:_left and:[_right derivative]];
  if (_symbol == '*')
    return [Operation apply:'+' to:first and:second];
  id<Formula> square = [Operation apply:'*' to:_right and:_right];
  return [Operation apply:'/' to:[Operation apply:'-' to:first and:second] and:square];
}

- (void)print {
  putchar('(');
  [_left print];
  printf(" %c ", _symbol);
  [_right print];
  putchar(')');
}

@end

@implementation Parser {
  const char *_rest;
}

- (BOOL)accept:(char)symbol {
  while (isspace((unsigned char)*_rest))
    _rest++;
  if (*_rest != symbol)
    return NO;
  if (symbol != '\0')
    _rest++;
  return YES;
}

- (id<Formula>)factor {
  if ([self accept:'x'])
    return [[Variable new] autorelease];
  if ([self accept:'-'])
    return [Operation apply:'-' to:[Number numberWithValue:0] and:[self factor]];
  if ([self accept:'(']) {
    id<Formula> inner = [self sum];
    return [self accept:')'] ? inner : nil;
  }

  char *end;
  double value = strtod(_rest, &end);
  if (end == _rest)
    return nil;
  _rest = end;
  return [Number numberWithValue:value];
}

- (id<Formula>)product {
  id<Formula> result = [self factor];
  while ([self accept:'*'] || [self accept:'/']) {
    char symbol = _rest[-1];
    result = [Operation apply:symbol to:result and:[self factor]];
  }
  return result;
}

- (id<Formula>)sum {
  id<Formula> result = [self product];
  while ([self accept:'+'] || [self accept:'-']) {
    char symbol = _rest[-1];
    result = [Operation apply:symbol to:result and:[self product]];
  }
  return result;
}

+ (id<Formula>)parse:(const char *)text {
  Parser *parser = [[self new] autorelease];
  parser->_rest = text;
  id<Formula> formula = [parser sum];
  return [parser accept:'\0'] ? formula : nil;
}

@end

int main(int argc, char **argv) {
  if (argc < 2) {
    fprintf(stderr, "usage: %s <formula in x>...\n", argv[0]);
    return 2;
  }

  const double x = 3;
  for (int i = 1; i < argc; i++) {
    @autoreleasepool {
      id<Formula> formula = [Parser parse:argv[i]];
      if (!formula) {
        fprintf(stderr, "not a formula: %s\n", argv[i]);
        return 1;
      }
      [formula print];
      printf(" at x = %g is %g, with slope %g\n", x, [formula valueAt:x], [[formula derivative] valueAt:x]);
    }
  }
  return 0;
}
