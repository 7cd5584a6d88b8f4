// An invocation is a send that has not happened yet: it can be kept, changed and repeated.
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    // The signature says how large each value is, and which register it travels in.
    SEL selector = @selector(substringWithRange:);
    NSMethodSignature *signature = [NSString instanceMethodSignatureForSelector:selector];
    NSInvocation *slice = [NSInvocation invocationWithMethodSignature:signature];
    slice.selector = selector;

    // Values are copied in and out by address. Indexes 0 and 1 are the target and the selector.
    NSRange range = NSMakeRange(2, 5);
    [slice setArgument:&range atIndex:2];

    for (NSString *text in @[ @"unbracket", @"invocation" ]) {
      [slice invokeWithTarget:text];
      // The bytes come without a reference, so ARC must not release one.
      __unsafe_unretained NSString *result;
      [slice getReturnValue:&result];
      printf("%s -> %s\n", text.UTF8String, result.UTF8String);
    }
  }
  return 0;
}
