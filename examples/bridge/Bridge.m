#import "Bridge.h"

#include <Block_private.h>
#include <unbracket/callbacks.h>

// Room for any of the types that the bridge converts.
typedef union {
  long long integer;
  double real;
  void *pointer;
} Cell;

#define NUMBER_TYPES(X)                                                                                                \
  X('c', signed char, charValue)                                                                                       \
  X('C', unsigned char, unsignedCharValue)                                                                             \
  X('s', short, shortValue)                                                                                            \
  X('S', unsigned short, unsignedShortValue)                                                                           \
  X('i', int, intValue)                                                                                                \
  X('I', unsigned, unsignedIntValue)                                                                                   \
  X('q', long long, longLongValue)                                                                                     \
  X('Q', unsigned long long, unsignedLongLongValue)                                                                    \
  X('f', float, floatValue)                                                                                            \
  X('d', double, doubleValue)                                                                                          \
  X('B', bool, boolValue)

static char codeOf(const char *type) {
  char code = type[strspn(type, "rnNoORV")];
  if (!strchr("cCsSiIqQfdB@#:*^v", code))
    [NSException raise:NSInvalidArgumentException format:@"the bridge cannot convert the type %s", type];
  return code;
}

static id box(const char *type, void *address) {
  switch (codeOf(type)) {
#define BOX(code, Type, getter)                                                                                        \
  case code:                                                                                                           \
    return @(*(Type *)address);
    NUMBER_TYPES(BOX)
  case '@':
  case '#':
    return *(__unsafe_unretained id *)address;
  case ':':
    return NSStringFromSelector(*(SEL *)address);
  case '*':
    return *(char **)address ? @(*(char **)address) : nil;
  case '^':
    return [NSValue valueWithPointer:*(void **)address];
  default:
    return nil;
  }
}

static void unbox(const char *type, id value, void *address) {
  // The pool keeps the object alive for whoever reads the bare pointer.
  __autoreleasing id object = value == NSNull.null ? nil : value;
  switch (codeOf(type)) {
#define UNBOX(code, Type, getter)                                                                                      \
  case code:                                                                                                           \
    *(Type *)address = [object getter];                                                                                \
    break;
    NUMBER_TYPES(UNBOX)
  case '@':
  case '#':
    *(__unsafe_unretained id *)address = object;
    break;
  case ':':
    *(SEL *)address = NSSelectorFromString(object);
    break;
  case '*':
    *(const char **)address = [object UTF8String];
    break;
  case '^':
    *(void **)address = [object pointerValue];
    break;
  }
}

static void checkCall(NSMethodSignature *signature, NSUInteger hidden, NSArray *arguments) {
  if (signature.numberOfArguments != hidden + arguments.count)
    [NSException raise:NSInvalidArgumentException
                format:@"%lu arguments given, %lu wanted", arguments.count, signature.numberOfArguments - hidden];
  codeOf(signature.methodReturnType);
}

// By convention, a method of these families returns an object that its caller owns.
static BOOL isInFamily(NSString *name, NSString *family) {
  return [name hasPrefix:family] && !islower(name.UTF8String[family.length]);
}

id sendByName(id receiver, NSString *name, NSArray *arguments) {
  if (!receiver)
    return nil;
  SEL selector = NSSelectorFromString(name);
  NSMethodSignature *signature = [receiver methodSignatureForSelector:selector];
  if (!signature)
    [receiver doesNotRecognizeSelector:selector];
  checkCall(signature, 2, arguments);

  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.selector = selector;
  Cell cell;
  for (NSUInteger index = 0; index < arguments.count; index++) {
    unbox([signature getArgumentTypeAtIndex:index + 2], arguments[index], &cell);
    [invocation setArgument:&cell atIndex:(NSInteger)index + 2];
  }
  BOOL returnsObject = codeOf(signature.methodReturnType) == '@';
  // An initializer consumes a reference to its receiver.
  if (returnsObject && isInFamily(name, @"init"))
    (void)(__bridge_retained void *)receiver;
  [invocation invokeWithTarget:receiver];
  [invocation getReturnValue:&cell];
  for (NSString *family in @[ @"alloc", @"copy", @"init", @"mutableCopy", @"new" ])
    if (returnsObject && isInFamily(name, family))
      return (__bridge_transfer id)cell.pointer;
  return box(signature.methodReturnType, &cell);
}

// The context of a block that the bridge makes is itself a block, which knows the function and the signature.
typedef void (^Adapter)(void *result, void *const *arguments);
static void runAdapter(void *context, void *result, void *const *arguments) {
  ((__bridge Adapter)context)(result, arguments);
}

static void releaseAdapter(void *context) { (void)(__bridge_transfer Adapter)context; }

id blockFromFunction(NSString *types, Function function) {
  NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:types.UTF8String];
  Adapter adapter = ^(void *result, void *const *arguments) {
    NSMutableArray *values = [NSMutableArray array];
    for (NSUInteger index = 1; index < signature.numberOfArguments; index++)
      [values addObject:nullForNil(box([signature getArgumentTypeAtIndex:index], arguments[index - 1]))];
    unbox(signature.methodReturnType, function(values), result);
  };
  id block = ub_make_block(types.UTF8String, runAdapter, (__bridge void *)adapter, releaseAdapter);
  (void)(__bridge_retained void *)adapter;
  return block;
}

id callBlock(id block, NSArray *arguments) {
  if (![block isKindOfClass:NSClassFromString(@"NSBlock")])
    [NSException raise:NSInvalidArgumentException format:@"%@ is not a block", block];
  NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:_Block_signature((__bridge void *)block)];
  checkCall(signature, 1, arguments);
  Cell result, cells[arguments.count + 1];
  void *addresses[arguments.count + 1];
  for (NSUInteger index = 0; index < arguments.count; index++)
    unbox([signature getArgumentTypeAtIndex:index + 1], arguments[index], addresses[index] = &cells[index]);
  ub_call_block(block, &result, addresses);
  return box(signature.methodReturnType, &result);
}
