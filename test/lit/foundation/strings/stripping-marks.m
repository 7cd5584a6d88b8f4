// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    puts([@"Crème brûlée, 한" stringByApplyingTransform:NSStringTransformStripCombiningMarks reverse:NO].UTF8String);
    printf("%d\n", [@"a" stringByApplyingTransform:@"unknown" reverse:NO] == nil);
  }
}
