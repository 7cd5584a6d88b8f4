#import <objc/NSObject.h>

@interface Meter : NSObject
- (int)level __attribute__((objc_direct));
@end

int measure(Meter *meter) {
  return [meter level];
}
