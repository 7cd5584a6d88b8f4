// What the assertion macros call.
#import "Run.h"

static NSString *withMessage(NSString *text, NSString *format, va_list arguments) {
  NSString *message = [[NSString alloc] initWithFormat:format arguments:arguments];
  return message.length ? [NSString stringWithFormat:@"%@ - %@", text, message] : text;
}

static NSString *failureText(const char *claim, NSString *detail) {
  NSString *text = claim ? [NSString stringWithFormat:@"(%@) failed", @(claim)] : @"failed";
  return detail ? [NSString stringWithFormat:@"%@: %@", text, detail] : text;
}

static void record(NSString *text, const char *file, int line, BOOL expected) {
  XCTestCase *test = UBTestRun.current.test;
  if (!test)
    [NSException raise:NSInternalInconsistencyException format:@"%s:%d: no test is running: %@", file, line, text];
  [test recordFailureWithDescription:text inFile:@(file) atLine:line expected:expected];
}

void ub_xct_fail(const char *file, int line, const char *claim, NSString *detail, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = withMessage(failureText(claim, detail), format, arguments);
  va_end(arguments);
  record(text, file, line, YES);
}

void ub_xct_threw(const char *file, int line, const char *claim, id thrown, NSString *format, ...) {
  NSString *detail = ub_xct_throwing(ub_xct_caught(thrown));
  va_list arguments;
  va_start(arguments, format);
  NSString *text = withMessage(failureText(claim, detail), format, arguments);
  va_end(arguments);
  record(text, file, line, NO);
}

void ub_xct_skip(const char *file, int line, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = withMessage(@"Test skipped", format, arguments);
  va_end(arguments);
  [UBTestRun.current noteSkip:text file:@(file) line:line];
  @throw [UBTestInterruption new];
}

NSString *ub_xct_value(const void *value, const char *type) {
  type += strspn(type, "rA");
#define SHOW(Type, format) [NSString stringWithFormat:format, *(Type const *)value]
  switch (*type) {
  case 'c':
    return SHOW(signed char, @"%d");
  case 'B':
  case 'C':
    return SHOW(unsigned char, @"%d");
  case 's':
    return SHOW(short, @"%d");
  case 'S':
    return SHOW(unsigned short, @"%d");
  case 'i':
  case 'l':
    return SHOW(int, @"%d");
  case 'I':
  case 'L':
    return SHOW(unsigned, @"%u");
  case 'q':
    return SHOW(long long, @"%lld");
  case 'Q':
    return SHOW(unsigned long long, @"%llu");
  case 'f':
    return SHOW(float, @"%.9g");
  case 'd':
    return @(*(const double *)value).description;
  case 'D':
    return SHOW(long double, @"%.21Lg");
  case ':':
    return NSStringFromSelector(*(const SEL *)value);
  case '#':
    return SHOW(Class, @"%@");
  case '@':
  case '*':
  case '^':
    return SHOW(void *, @"%p");
  default:
    return [NSValue valueWithBytes:value objCType:type].description;
  }
#undef SHOW
}

NSString *ub_xct_quoted(id object) { return [NSString stringWithFormat:@"\"%@\"", object]; }

NSString *ub_xct_relation(id first, const char *relation, id second, NSString *accuracy) {
  NSString *text = [NSString stringWithFormat:@"(\"%@\") is %s (\"%@\")", first, relation, second];
  return accuracy ? [text stringByAppendingFormat:@" +/- (\"%@\")", accuracy] : text;
}

NSString *ub_xct_throwing(id thrown) {
  if ([thrown isKindOfClass:NSException.class])
    return [NSString stringWithFormat:@"throwing \"%@\", \"%@\"", [thrown name], [thrown reason]];
  return thrown ? [@"throwing " stringByAppendingString:ub_xct_quoted(thrown)] : nil;
}

id ub_xct_caught(id thrown) {
  if ([thrown isKindOfClass:UBTestInterruption.class])
    @throw thrown;
  // The handler's reference ends with it, and a caller without ARC takes none.
  __autoreleasing id kept = thrown ?: NSNull.null;
  return kept;
}

BOOL ub_xct_matches(id thrown, Class kind, NSString *name) {
  return thrown && (!kind || [thrown isKindOfClass:kind]) && (!name || [name isEqual:[thrown name]]);
}

BOOL ub_xct_equal(id first, id second) { return first == second || [first isEqual:second]; }
