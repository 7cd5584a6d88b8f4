// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSString *formatted = [NSString stringWithFormat:@"%c", 'b'], *cut = [@"ébc" substringWithRange:NSMakeRange(1, 1)];
    printf("%s %d %d %s\n", cut.UTF8String, formatted == cut, [cut isEqual:@"b"], [@{@"b" : @"found"}[cut] UTF8String]);
    printf("%s\n", [@"éb" substringToIndex:1].UTF8String);
  }
}
