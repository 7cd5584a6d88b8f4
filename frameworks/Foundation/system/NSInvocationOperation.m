#import "values/Scalars.h"

NSExceptionName const NSInvocationOperationVoidResultException = @"NSInvocationOperationVoidResultException";
NSExceptionName const NSInvocationOperationCancelledException = @"NSInvocationOperationCancelledException";

@implementation NSInvocationOperation {
  id _thrown;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
  NSMethodSignature *signature = [target methodSignatureForSelector:selector];
  if (!signature)
    return nil;
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.target = target;
  invocation.selector = selector;
  if (signature.numberOfArguments > 2)
    [invocation setArgument:&argument atIndex:2];
  return [self initWithInvocation:invocation];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  if ((self = [super init])) {
    [invocation retainArguments];
    _invocation = invocation;
  }
  return self;
}

- (void)main {
  @try {
    [_invocation invoke];
  } @catch (id thrown) {
    _thrown = thrown;
  }
}

- (id)result {
  NSMethodSignature *signature = _invocation.methodSignature;
  if (self.cancelled)
    [NSException raise:NSInvocationOperationCancelledException format:@"*** The operation was cancelled"];
  if (!self.finished)
    return nil;
  if (_thrown)
    @throw _thrown;
  if (!signature.methodReturnLength)
    [NSException raise:NSInvocationOperationVoidResultException format:@"*** The operation's method returns void"];

  const char *type = signature.methodReturnType;
  void *bytes = [NSMutableData dataWithLength:signature.methodReturnLength].mutableBytes;
  [_invocation getReturnValue:bytes];
  return UBBox(bytes, type);
}

@end
