// A tiny language whose closures are real blocks, and whose sends go by name.
//
//   12  "text"  name          a number, a string, and a variable or else a class
//   [receiver key: value ...] a send
//   (function value ...)      a call of any block
//   (let name value)          binds a name for the rest of the closure or script
//   {"types" (name ...) ...}  a closure, as a block of those types
#import "Bridge.h"

typedef NSMutableDictionary<NSString *, id> Scope;
typedef id (^Expression)(Scope *scope);

static void fail(NSString *complaint, NSString *token) {
  [NSException raise:NSInvalidArgumentException format:@"%@ %@", complaint, token];
}

static NSArray<NSString *> *tokensOf(NSString *source) {
  NSMutableArray<NSString *> *tokens = [NSMutableArray array];
  for (const char *text = source.UTF8String; *(text += strspn(text, " \t\r\n"));) {
    size_t length = MAX(strcspn(text, " \t\r\n()[]{};\""), (size_t)1);
    if (*text == ';')
      length = strcspn(text, "\n");
    if (*text == '"' && !text[(length = strcspn(text + 1, "\"") + 2) - 1])
      fail(@"the script ends inside", @"a string");
    if (*text != ';')
      [tokens addObject:[[NSString alloc] initWithBytes:text length:length encoding:NSUTF8StringEncoding]];
    text += length;
  }
  return tokens;
}

static NSArray *evaluate(NSArray<Expression> *expressions, Scope *scope) {
  NSMutableArray *values = [NSMutableArray array];
  for (Expression expression in expressions)
    [values addObject:nullForNil(expression(scope))];
  return values;
}

// Turns tokens into blocks that evaluate them.
@interface Parser : NSObject
@property NSArray<NSString *> *tokens;
@property NSUInteger position;
@end

@implementation Parser

- (NSString *)next {
  if (_position == _tokens.count)
    fail(@"the script ends inside", @"an expression");
  return _tokens[_position++];
}

- (BOOL)take:(NSString *)token {
  BOOL found = [[self next] isEqual:token];
  _position -= !found;
  return found;
}

- (void)expect:(NSString *)token {
  if (![self take:token])
    fail(@"expected", token);
}

- (NSArray<Expression> *)expressionsUntil:(NSString *)close {
  NSMutableArray<Expression> *expressions = [NSMutableArray array];
  while (![self take:close])
    [expressions addObject:[self expression]];
  return expressions;
}

- (Expression)send {
  Expression receiver = [self expression];
  NSMutableString *name = [NSMutableString string];
  NSMutableArray<Expression> *arguments = [NSMutableArray array];
  while (![self take:@"]"]) {
    [name appendString:[self next]];
    if ([name hasSuffix:@":"])
      [arguments addObject:[self expression]];
  }
  return ^(Scope *scope) { return sendByName(receiver(scope), name, evaluate(arguments, scope)); };
}

- (Expression)call {
  if ([self take:@"let"]) {
    NSString *name = [self next];
    Expression value = [self expression];
    [self expect:@")"];
    return ^id(Scope *scope) { return scope[name] = nullForNil(value(scope)); };
  }
  Expression function = [self expression];
  NSArray<Expression> *arguments = [self expressionsUntil:@")"];
  return ^(Scope *scope) { return callBlock(function(scope), evaluate(arguments, scope)); };
}

- (Expression)closure {
  Expression types = [self expression];
  NSMutableArray<NSString *> *names = [NSMutableArray array];
  for ([self expect:@"("]; ![self take:@")"];)
    [names addObject:[self next]];
  NSArray<Expression> *body = [self expressionsUntil:@"}"];
  return ^(Scope *scope) {
    // Like a block, a closure captures by value, so it never holds the scope that holds it.
    NSDictionary *captured = [scope copy];
    return blockFromFunction(types(scope), ^id(NSArray *arguments) {
      Scope *inner = [captured mutableCopy];
      for (NSUInteger index = 0; index < names.count; index++)
        inner[names[index]] = arguments[index];
      return evaluate(body, inner).lastObject;
    });
  };
}

- (Expression)expression {
  if ([self take:@"["])
    return [self send];
  if ([self take:@"("])
    return [self call];
  if ([self take:@"{"])
    return [self closure];
  NSString *token = [self next];
  char *end;
  double number = strtod(token.UTF8String, &end);
  id constant = *end ? nil : @(number);
  if ([token hasPrefix:@"\""])
    constant = [token substringWithRange:NSMakeRange(1, token.length - 2)];
  return ^id(Scope *scope) {
    id value = constant ?: scope[token] ?: (id)NSClassFromString(token);
    if (!value)
      fail(@"unknown name", token);
    return value == NSNull.null ? nil : value;
  };
}

@end

// Compiled blocks, which the script calls through their signatures.
static Scope *builtIns(void) {
  return [@{
    @"nil" : NSNull.null,
    @"print" : ^(id value) { puts([nullForNil(value) description].UTF8String); },
    @"+" : ^(double left, double right) { return left + right; },
    @"-" : ^(double left, double right) { return left - right; },
    @"<" : ^BOOL(double left, double right) { return left < right; },
  } mutableCopy];
}

int main(int count, char **arguments) {
  @autoreleasepool {
    NSString *source =
        count == 2 ? [NSString stringWithContentsOfFile:@(arguments[1]) encoding:NSUTF8StringEncoding error:NULL] : nil;
    if (!source) {
      fprintf(stderr, "usage: %s SCRIPT, a readable file in UTF-8\n", arguments[0]);
      return 2;
    }
    @try {
      Parser *parser = [Parser new];
      parser.tokens = tokensOf(source);
      Scope *scope = builtIns();
      while (parser.position < parser.tokens.count)
        [parser expression](scope);
    } @catch (NSException *exception) {
      fprintf(stderr, "%s: %s\n", arguments[1], exception.reason.UTF8String);
      return 1;
    }
  }
  return 0;
}
