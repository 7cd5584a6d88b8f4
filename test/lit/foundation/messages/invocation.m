// An invocation stores a send, keeps its arguments alive, and can be aimed at another target or queued.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

typedef struct { float weight; int count; double extra[3]; } Parcel;

@interface Depot : NSObject
@end
@implementation Depot
- (Parcel)merge:(Parcel)parcel scale:(float)scale tag:(signed char)tag label:(NSString *)label {
  return (Parcel){parcel.weight * scale, parcel.count + tag + (int)label.length, {parcel.extra[2], 0, -1}};
}
@end

static NSInvocation *invocationOf(id target, SEL selector) {
  NSInvocation *call = [NSInvocation invocationWithMethodSignature:[target methodSignatureForSelector:selector]];
  [call retainArguments];
  call.target = target;
  call.selector = selector;
  return call;
}

int main(void) {
  @autoreleasepool {
    NSInvocation *lastGap = invocationOf(@"one two three four five", @selector(rangeOfCharacterFromSet:options:range:));
    NSCharacterSet *gaps = [NSCharacterSet whitespaceCharacterSet];
    NSStringCompareOptions options = NSBackwardsSearch;
    NSRange within = NSMakeRange(2, 14), found;
    [lastGap setArgument:&gaps atIndex:2];
    [lastGap setArgument:&options atIndex:3];
    [lastGap setArgument:&within atIndex:4];
    for (NSString *text in @[ lastGap.target, @"the second_and_longer_text", @"without_any_gaps_at_all" ]) {
      [lastGap invokeWithTarget:text];
      [lastGap getReturnValue:&found];
      if (found.location == NSNotFound) puts("none");
      else printf("%lu+%lu\n", found.location, found.length);
    }

    NSInvocation *merge;
    @autoreleasepool {
      merge = invocationOf([Depot new], @selector(merge:scale:tag:label:));
      Parcel parcel = {1.5f, 10, {1, 2, 3}};
      float scale = 4;
      signed char tag = -2;
      NSString *label = [NSMutableString stringWithFormat:@"crate %d", 12];
      [merge setArgument:&parcel atIndex:2];
      [merge setArgument:&scale atIndex:3];
      [merge setArgument:&tag atIndex:4];
      [merge setArgument:&label atIndex:5];
    }
    Parcel merged;
    [merge invoke];
    [merge getReturnValue:&merged];
    printf("%g %d %g %g\n", merged.weight, merged.count, merged.extra[0], merged.extra[2]);

    NSInvocationOperation *operation =
        [[NSInvocationOperation alloc] initWithInvocation:invocationOf(@"queued", @selector(uppercaseString))];
    NSOperationQueue *queue = [NSOperationQueue new];
    [queue addOperation:operation];
    [queue waitUntilAllOperationsAreFinished];
    printf("%s\n", [operation.result UTF8String]);

    @try {
      [merge setArgument:&merged atIndex:6];
    } @catch (NSException *problem) {
      printf("%s\n", problem.name.UTF8String);
    }
  }
  return 0;
}
