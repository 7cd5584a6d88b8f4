// Patterns in ICU's syntax, on ASCII and on wide text, with ranges, bounds and templates.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

static NSRegularExpression *compile(NSString *pattern, NSRegularExpressionOptions options) {
  return [NSRegularExpression regularExpressionWithPattern:pattern options:options error:NULL];
}

static NSRange all(NSString *text) { return NSMakeRange(0, text.length); }

static void markIn(NSRegularExpression *expression, NSString *text, NSMatchingOptions options, NSRange range) {
  puts([expression stringByReplacingMatchesInString:text options:options range:range withTemplate:@"<$0>"].UTF8String
           ?: "invalid");
}

static void mark(NSString *pattern, NSString *text) { markIn(compile(pattern, 0), text, 0, all(text)); }

int main(void) {
  @autoreleasepool {
    mark(@"a*", @"baac");
    mark(@"x?", @"😀é");
    mark(@"\\b\\w+\\b", @"naïve नमस्ते, x_1");
    mark(@"[a-z&&[^aeiou]]+", @"strength");
    mark(@"[\\p{Letter}--[a-c]]+", @"abdé1");
    mark(@"[\\w-.]+", @"a-b.c d");
    mark(@"[^\\W\\d]+", @"é1b");
    mark(@"[[:upper:][0-3]]+", @"aB2c9");
    mark(@"\\u00e9|\\U0001F600|\\x41", @"é😀Ab");
    mark(@"(\\w)\\1\\Q.*\\E", @"aa.* ab.*");
    mark(@"(?x) a b # not a [set\n c", @"abc");
    mark(@"[\\[\\]{}]|[]]", @"[x]");
    for (NSString *invalid in @[ @"(", @"a)", @"[a", @"*", @"\\", @"[z-a]", @"\\p{Nonsense}", @"" ]) {
      NSError *error = nil;
      id expression = [NSRegularExpression regularExpressionWithPattern:invalid options:0 error:&error];
      printf("%ld ", expression ? 0 : error.code);
    }
    puts("");

    markIn(compile(@"^b.", NSRegularExpressionAnchorsMatchLines | NSRegularExpressionCaseInsensitive), @"a\nBc", 0,
           NSMakeRange(0, 4));
    markIn(compile(@"a.", NSRegularExpressionIgnoreMetacharacters), @"aba.", 0, NSMakeRange(0, 4));
    NSRange middle = NSMakeRange(1, 2);
    markIn(compile(@"^bc$", 0), @"abcd", 0, middle);
    markIn(compile(@"^bc$", 0), @"abcd", NSMatchingWithoutAnchoringBounds, middle);
    markIn(compile(@"(?<=a)\\w+", 0), @"abcd", 0, middle);
    markIn(compile(@"(?<=a)\\w+$", 0), @"abcd", NSMatchingWithTransparentBounds, middle);
    markIn(compile(@"a", 0), @"aaba", NSMatchingAnchored, NSMakeRange(0, 4));

    NSRegularExpression *date = compile(@"(?<year>\\d{4})-(\\d\\d)(x)?", 0);
    NSString *text = @"😀 2024-05";
    NSTextCheckingResult *match = [date firstMatchInString:text options:0 range:all(text)];
    printf("%lu %s %d\n", match.numberOfRanges, NSStringFromRange([match rangeWithName:@"year"]).UTF8String,
           [match rangeAtIndex:3].location == NSNotFound);
    puts([date replacementStringForResult:match inString:text offset:0 template:@"$2/$10$3$7 \\$1 $"].UTF8String);
    @try {
      [date matchesInString:@"a" options:0 range:NSMakeRange(0, 2)];
    } @catch (NSException *exception) {
      puts(exception.name.UTF8String);
    }

    NSMutableString *changing = [@"a1b22" mutableCopy];
    [compile(@"\\d+", 0) enumerateMatchesInString:changing
                                          options:NSMatchingReportCompletion
                                            range:all(changing)
                                       usingBlock:^(NSTextCheckingResult *result, NSMatchingFlags flags, BOOL *stop) {
                                         [changing setString:@""];
                                         puts(result ? NSStringFromRange(result.range).UTF8String : "completed");
                                       }];

    // Each repetition of the group takes stack.
    NSString *lengthy = [@"" stringByPaddingToLength:1000000 withString:@"ab" startingAtIndex:0];
    printf("%lu\n", [compile(@"(a|b)*$", 0) rangeOfFirstMatchInString:lengthy options:0 range:all(lengthy)].length);

    puts(NSStringFromRange([@"ab12" rangeOfString:@"\\d+" options:NSRegularExpressionSearch]).UTF8String);
    puts([@"Ab ab" stringByReplacingOccurrencesOfString:@"(a)(b)"
                                             withString:@"$2$1"
                                                options:NSRegularExpressionSearch | NSCaseInsensitiveSearch
                                                  range:NSMakeRange(0, 5)]
             .UTF8String);
    puts([NSRegularExpression escapedPatternForString:@"1+1.(x)"].UTF8String);
  }
}
