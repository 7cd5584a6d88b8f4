// Search, order, case and segments follow Unicode, and numbers are read from the start of a string.
// FLAGS: -fobjc-arc
#import "parts/show.h"

static void segments(const char *label, NSString *text, NSStringEnumerationOptions options) {
  printf("%s:", label);
  [text enumerateSubstringsInRange:NSMakeRange(0, text.length)
                           options:options
                        usingBlock:^(NSString *part, NSRange range, NSRange enclosing, BOOL *stop) {
                          printf(" [%s]%lu", part.UTF8String, enclosing.length);
                        }];
  printf("\n");
}

int main(void) {
  @autoreleasepool {
    NSString *cafe = @"un cafe\u0301 noir";
    showRange("other spelling", [cafe rangeOfString:@"caf\u00e9"]);
    showRange("from the end", [cafe rangeOfString:@"\u00e9 " options:NSBackwardsSearch]);
    showRange("inside a sequence", [cafe rangeOfString:@"cafe"]);
    showRange("literally", [cafe rangeOfString:@"cafe" options:NSLiteralSearch]);
    showRange("without accents", [cafe rangeOfString:@"CAFE"
                                             options:NSDiacriticInsensitiveSearch | NSCaseInsensitiveSearch]);
    showRange("sharp s", [@"Straße" rangeOfString:@"SSE" options:NSCaseInsensitiveSearch]);
    showRange("overlapping", [@"ééaééaééb" rangeOfString:@"ééaééb"]);
    showRange("empty", [cafe rangeOfString:@""]);
    printf("marks in any order: %ld\n", [@"a\u0323\u0307" compare:@"a\u0307\u0323"]);
    printf("width: %ld\n", [@"Ａ" compare:@"A" options:NSWidthInsensitiveSearch]);
    printf("long numbers: %ld\n", [@"v100000000000000000000" compare:@"v099999999999999999999"
                                                             options:NSNumericSearch]);
    NSArray *names = @[ @"f10", @"Zoo", @"éa", @"f9", @"Eb", @"eb" ];
    show("as in a file list",
         [[names sortedArrayUsingSelector:@selector(localizedStandardCompare:)] componentsJoinedByString:@" "]);
    show("common prefix", [@"Éclair" commonPrefixWithString:@"éclat" options:NSCaseInsensitiveSearch]);
    show("upper", @"straße ﬁn".uppercaseString);
    show("lower", @"ΟΔΟΣ ΣΑ".lowercaseString);
    show("folded", [@"Crème 한" stringByFoldingWithOptions:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch
                                                    locale:nil]);
    show("compatible", @"ﬁ²".precomposedStringWithCompatibilityMapping);

    segments("characters", @"a🇫🇷🇩🇪👍🏽", NSStringEnumerationByComposedCharacterSequences | NSStringEnumerationReverse);
    showRange("second flag", [@"a🇫🇷🇩🇪" rangeOfComposedCharacterSequenceAtIndex:8]);
    segments("words", @" Don't pay 1,000.5, café!", NSStringEnumerationByWords);
    segments("lines", @"a\r\n\nb\u2028c\n", NSStringEnumerationByLines);
    showRange("line", [@"a\r\nb" lineRangeForRange:NSMakeRange(2, 0)]);
    NSMutableString *edited = [@"a bb c" mutableCopy];
    [edited enumerateSubstringsInRange:NSMakeRange(0, 6)
                               options:NSStringEnumerationByWords
                            usingBlock:^(NSString *word, NSRange range, NSRange enclosing, BOOL *stop) {
                              [edited replaceCharactersInRange:range
                                                    withString:[NSString stringWithFormat:@"«%@»", word]];
                            }];
    show("edited on the way", edited);

    printf("integers: %d %d %d %lld\n", @" +12e3".intValue, @"x1".intValue, @"-9999999999".intValue,
           @"99999999999999999999".longLongValue);
    printf("reals: %g %g %g %g %g\n", @"\t-1.5e2x".doubleValue, @".5".doubleValue, @"1e999".doubleValue,
           @"1e-999".doubleValue, @"nan".doubleValue);
    printf("wide or twice signed: %g %d\n", @"\u00a0-2.5E1€".doubleValue, @"--1".intValue);
    printf("truth: %d %d %d %d\n", @"yes".boolValue, @" -007".boolValue, @"0".boolValue, @"no".boolValue);
  }
  return 0;
}
