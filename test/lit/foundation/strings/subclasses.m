// A subclass that has only the primitives gets every other method.
// FLAGS: -fobjc-arc
#import "parts/show.h"

@interface Journal : NSMutableString
@property int edits;
@end

@implementation Journal {
  NSString *_text;
}
- (NSUInteger)length {
  return _text.length;
}
- (unichar)characterAtIndex:(NSUInteger)index {
  return [_text characterAtIndex:index];
}
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  _text = [_text ?: @"" stringByReplacingCharactersInRange:range withString:string];
  _edits++;
}
@end

int main(void) {
  @autoreleasepool {
    Journal *journal = [Journal stringWithFormat:@"%d,", 12];
    [journal appendFormat:@"%@,b", @"a"];
    [journal replaceOccurrencesOfString:@"," withString:@"/" options:0 range:NSMakeRange(0, journal.length)];
    printf("%s after %d edits, %d\n", journal.UTF8String, journal.edits, journal.intValue);
    show("upper", journal.uppercaseString);
    show("last", journal.lastPathComponent);
    show("as a key", @{@"12/a/b" : @"found"}[journal]);
    show("through its class", [[[@"literal" class] alloc] initWithString:journal]);
  }
  return 0;
}
