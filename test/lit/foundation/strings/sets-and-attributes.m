// Character sets combine, and attribute runs follow edits of their text.
// FLAGS: -fobjc-arc
#import "parts/show.h"

static void showRuns(const char *label, NSAttributedString *text) {
  printf("%s:", label);
  [text enumerateAttributesInRange:NSMakeRange(0, text.length)
                           options:0
                        usingBlock:^(NSDictionary *attributes, NSRange range, BOOL *stop) {
                          printf(" %s=%d", [text.string substringWithRange:range].UTF8String,
                                 [attributes[@"k"] intValue]);
                        }];
  printf("\n");
}

int main(void) {
  @autoreleasepool {
    NSMutableCharacterSet *set = [NSMutableCharacterSet decimalDigitCharacterSet];
    [set addCharactersInString:@"_😀"];
    [set removeCharactersInRange:NSMakeRange('5', 2)];
    show("trimmed", [@"😀_1a5_9" stringByTrimmingCharactersInSet:set]);
    printf("shared set untouched: %d\n", [NSCharacterSet.decimalDigitCharacterSet characterIsMember:'5']);
    NSCharacterSet *before = [set copy];
    [set formIntersectionWithCharacterSet:NSCharacterSet.decimalDigitCharacterSet.invertedSet];
    printf("equal: %d\n", [set isEqual:[NSCharacterSet characterSetWithCharactersInString:@"😀_"]]);
    printf("superset: %d %d\n", [before isSupersetOfSet:set], [set isSupersetOfSet:before]);
    [set formUnionWithCharacterSet:set.invertedSet];
    printf("everything: %d\n", [set longCharacterIsMember:0x10FFFF] && [set characterIsMember:'_']);

    NSMutableAttributedString *text = [[NSMutableAttributedString alloc] initWithString:@"abcdef"
                                                                             attributes:@{
                                                                               @"k" : @1
                                                                             }];
    [text addAttribute:@"k" value:@2 range:NSMakeRange(2, 2)];
    NSAttributedString *earlier = [text copy];
    [text.mutableString insertString:@"X" atIndex:4];
    showRuns("inserted", text);
    [text replaceCharactersInRange:NSMakeRange(1, 2) withString:@"Y"];
    showRuns("replaced", text);
    [text appendAttributedString:text];
    showRuns("doubled", text);
    [text deleteCharactersInRange:NSMakeRange(2, 8)];
    showRuns("deleted", text);
    showRuns("part of a copy", [earlier attributedSubstringFromRange:NSMakeRange(1, 2)]);
    printf("equal: %d %d\n", [earlier isEqual:[earlier mutableCopy]],
           [earlier isEqual:[[NSAttributedString alloc] initWithString:@"abcdef"]]);
    showRaised("past the end", ^{
      [text addAttribute:@"k" value:@3 range:NSMakeRange(3, 2)];
    });
    showRuns("whole", text);
  }
  return 0;
}
