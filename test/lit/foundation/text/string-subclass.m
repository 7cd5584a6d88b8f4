// A string subclass that supplies only the no-copy initialiser gets the others, and NSObject's comparisons.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Name : NSString
@end
@implementation Name {
  NSString *_text;
}
- (instancetype)initWithCharactersNoCopy:(unichar *)characters length:(NSUInteger)length freeWhenDone:(BOOL)frees {
  self = [super init];
  [self willChangeValueForKey:@"length"];
  _text = [[NSString alloc] initWithCharactersNoCopy:characters length:length freeWhenDone:frees];
  [self didChangeValueForKey:@"length"];
  return self;
}
- (NSUInteger)length {
  return _text.length;
}
- (unichar)characterAtIndex:(NSUInteger)index {
  return [_text characterAtIndex:index];
}
@end

int main(void) {
  @autoreleasepool {
    Name *name = [Name stringWithFormat:@"é%d", 1];
    printf("%s %s\n", NSStringFromClass([name class]).UTF8String, name.UTF8String);
    printf("%d %d %d %d\n", [name isEqualTo:@"é1"], [name isNotEqualTo:@"é1"], [@1 isLessThan:@2],
           [@1 isGreaterThanOrEqualTo:@2]);
  }
}
