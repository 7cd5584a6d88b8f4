// A keyed coder needs only the methods for objects, and a secure one checks what it decodes.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Notebook : NSCoder
@property NSMutableDictionary *pages;
@end
@implementation Notebook
- (BOOL)requiresSecureCoding {
  return YES;
}
- (void)encodeObject:(id)object forKey:(NSString *)key {
  _pages[key] = object;
}
- (id)decodeObjectForKey:(NSString *)key {
  return _pages[key];
}
@end

int main(void) {
  @autoreleasepool {
    Notebook *coder = [Notebook new];
    coder.pages = [NSMutableDictionary dictionary];
    [coder encodeInteger:-7 forKey:@"n"];
    [coder encodeDouble:0.5 forKey:@"d"];
    printf("%ld %g %d\n", [coder decodeIntegerForKey:@"n"], [coder decodeDoubleForKey:@"d"],
           [coder decodeBoolForKey:@"absent"]);
    @try {
      [coder decodeObjectOfClass:[NSString class] forKey:@"n"];
    } @catch (NSException *exception) {
      puts(exception.name.UTF8String);
    }
  }
}
