#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#include <objc/runtime.h>

NSString *const NSAssertionHandlerKey = @"NSAssertionHandler";

NS_FORMAT_FUNCTION(1, 0) static NSString *reasonFrom(NSString *format, va_list arguments) {
  return format ? [[NSString alloc] initWithFormat:format arguments:arguments] : @"";
}

static void fail(NSString *place, NSString *file, NSInteger line, NSString *reason) {
  NSLog(@"*** Assertion failure in %@, %@:%ld", place, file, line);
  [[NSException exceptionWithName:NSInternalInconsistencyException reason:reason userInfo:nil] raise];
}

@implementation NSAssertionHandler

+ (NSAssertionHandler *)currentHandler {
  NSMutableDictionary *state = NSThread.currentThread.threadDictionary;
  if (!state[NSAssertionHandlerKey])
    state[NSAssertionHandlerKey] = [self new];
  return state[NSAssertionHandlerKey];
}

- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = reasonFrom(format, arguments);
  va_end(arguments);
  fail([NSString stringWithFormat:@"%c[%s %s]", object_isClass(object) ? '+' : '-', object_getClassName(object),
                                  sel_getName(selector)],
       file, line, reason);
}

- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = reasonFrom(format, arguments);
  va_end(arguments);
  fail(function, file, line, reason);
}

@end

void ub_assertion_failed(id object, SEL selector, const char *function, const char *file, int line, NSString *format,
                         ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = reasonFrom(format, arguments);
  va_end(arguments);
  NSAssertionHandler *handler = NSAssertionHandler.currentHandler;
  NSString *path = [NSString stringWithFormat:@"%s", file];
  if (selector)
    [handler handleFailureInMethod:selector object:object file:path lineNumber:line description:@"%@", reason];
  else
    [handler handleFailureInFunction:@(function) file:path lineNumber:line description:@"%@", reason];
}
