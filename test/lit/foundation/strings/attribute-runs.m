// A block kept in an id visits attribute runs, reads __block variables set later, and widens runs to whole characters.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSString *text = @"cafe\u0301 au lait";
    NSMutableAttributedString *draft = [[NSMutableAttributedString alloc] initWithString:text];
    [draft addAttribute:@"noun" value:@1 range:NSMakeRange(0, 4)];
    [draft addAttribute:@"noun" value:@2 range:NSMakeRange(9, 4)];
    NSMutableAttributedString *clean = [draft mutableCopy];

    __block NSString *from, *to;
    __block int visited = 0, widened = 0;
    id rename = ^(id value, NSRange range, BOOL *stop) {
      if (!value) return;
      NSRange whole = [text rangeOfComposedCharacterSequencesForRange:range];
      visited++;
      widened += !NSEqualRanges(range, whole);
      [clean removeAttribute:from range:range];
      [clean addAttribute:to value:value range:whole];
    };
    from = @"noun";
    to = @"word";
    [draft enumerateAttribute:from inRange:NSMakeRange(0, draft.length) options:0 usingBlock:rename];
    printf("visited %d, widened %d\n", visited, widened);

    [clean enumerateAttribute:to
                      inRange:NSMakeRange(0, clean.length)
                      options:0
                   usingBlock:^(NSNumber *value, NSRange range, BOOL *stop) {
                     printf("%lu+%lu: %d\n", range.location, range.length, value.intValue);
                   }];
    printf("old name gone: %d\n", [clean attribute:from atIndex:0 effectiveRange:NULL] == nil);
  }
  return 0;
}
