// A null object may swallow a send whose result is in memory. An invocation that would call a block is refused.
// RUN: %gnustep_cc -fobjc-arc %s -o %t && %t
// RUN: not --crash %t block 2>&1 | FileCheck %s
// CHECK: NSInvocation cannot call a block
#import "parts/check.h"

@protocol Framed
- (NSRect)frameAtIndex:(int)index;
@end

@interface Sink : NSObject
@property int swallowed;
@end
@implementation Sink
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [NSMethodSignature signatureWithObjCTypes:"v@:i"];
}
- (void)forwardInvocation:(NSInvocation *)call {
  CHECK(call.target == self && call.selector == @selector(frameAtIndex:));
  [call getArgument:&_swallowed atIndex:2];
}
@end

int main(int count, char **arguments) {
  Sink *sink = [Sink new];
  [(id<Framed>)sink frameAtIndex:5];
  CHECK(sink.swallowed == 5);

  if (count > 1) {
    NSInvocation *call = [NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:"d@?d"]];
    [call setArgument:&(double){1.25} atIndex:1];
    [call invokeWithTarget:^(double value) { return value * 2; }];
  }
}
