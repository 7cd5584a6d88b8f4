// FLAGS: -fobjc-arc
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@protocol Größe
- (int)größe;
@end

@interface 货架 : NSObject <Größe>
@property int état;
@end

@implementation 货架
- (int)größe {
  return _état * 2;
}
@end

@interface 货架 (Ñu)
- (int)加:(int)数 caf\u00e9:(int)π;
@end

@implementation 货架 (Ñu)
- (int)加:(int)数 café:(int)π {
  __block int Σ = 数;
  ^{
    Σ += π + self.état;
  }();
  return Σ;
}
@end

int main(void) {
  货架 *架 = [货架 new];
  架.état = 4;
  printf("%d %d\n", 架.größe, [架 加:1 café:2]);
  printf("%s %s %s\n", object_getClassName(架), sel_getName(@selector(加:caf\u00e9:)), protocol_getName(@protocol(Größe)));
  puts(property_getAttributes(class_getProperty([货架 class], "état")));
}
