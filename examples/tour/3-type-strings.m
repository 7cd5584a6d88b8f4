// The compiler writes down the types of every method, so a program can read them when it runs.
#import <Foundation/Foundation.h>
#include <objc/runtime.h>

typedef struct Reading {
  char unit;
  double samples[2];
} Reading;

@interface Sensor : NSObject
@end

@implementation Sensor
- (Reading)read:(NSString *)channel times:(int)times { return (Reading){'C', {0, 0}}; }
@end

int main(void) {
  @autoreleasepool {
    printf("int is %s, float * is %s, an object is %s\n", @encode(int), @encode(float *), @encode(id));

    // The string is enough to lay a struct out again.
    NSUInteger size, alignment;
    NSGetSizeAndAlignment(@encode(Reading), &size, &alignment);
    printf("%s takes %lu bytes, aligned to %lu\n", @encode(Reading), size, alignment);

    // A method's string has the result, then each argument. The numbers are offsets, as if all were on the stack.
    SEL selector = @selector(read:times:);
    printf("the method is %s\n", method_getTypeEncoding(class_getInstanceMethod([Sensor class], selector)));

    // A signature is that string, parsed. The receiver and the selector count as arguments.
    NSMethodSignature *signature = [Sensor instanceMethodSignatureForSelector:selector];
    for (NSUInteger index = 0; index < signature.numberOfArguments; index++)
      printf("argument %lu is %s\n", index, [signature getArgumentTypeAtIndex:index]);
  }
  return 0;
}
