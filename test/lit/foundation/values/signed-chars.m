// A number's char is signed, also on a CPU whose plain char is not.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Dial : NSObject
@property signed char level;
@end
@implementation Dial
@end

int main(void) {
  @autoreleasepool {
    NSNumber *least = [NSNumber numberWithChar:-128];
    printf("%s %s %d %d\n", least.stringValue.UTF8String, least.objCType, least.intValue, [@255 charValue]);
    Dial *dial = [Dial new];
    [dial setValue:@-3 forKey:@"level"];
    printf("%d %d\n", dial.level, [[dial valueForKey:@"level"] intValue]);
  }
}
