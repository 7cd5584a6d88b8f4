#import "Rows.h"

static NSString *repeated(NSString *piece, NSUInteger times) {
  return [[@"" stringByPaddingToLength:piece.length * times withString:piece startingAtIndex:0] copy];
}

static void timeText(NSString *size, NSString *text) {
  const char * (^named)(NSString *) = ^(NSString *row) {
    return [NSString stringWithFormat:@"string-%@-%@", row, size].UTF8String;
  };
  NSUInteger length = text.length;
  NSData *bytes = [text dataUsingEncoding:NSUTF8StringEncoding];
  NSString *twin = [[NSString alloc] initWithData:bytes encoding:NSUTF8StringEncoding];
  NSCharacterSet *digits = NSCharacterSet.decimalDigitCharacterSet;

  ROW(named(@"decode"), [[NSString alloc] initWithData:bytes encoding:NSUTF8StringEncoding].length == length);
  ROW(named(@"utf8"), text.UTF8String[0] == 'T');
  ROW(named(@"equal"), [text isEqualToString:twin]);
  ROW(named(@"compare"), [text compare:twin] == NSOrderedSame);
  ROW(named(@"compare-any-case"), [text caseInsensitiveCompare:twin] == NSOrderedSame);
  ROW(named(@"find"), [text rangeOfString:@"fax"].location == NSNotFound);
  ROW(named(@"find-character"), [text rangeOfCharacterFromSet:digits].location == NSNotFound);
  ROW(named(@"substring"), [text substringFromIndex:3].length == length - 3);
  ROW(named(@"append"), [text stringByAppendingString:twin].length == 2 * length);
  ROW(named(@"uppercase"), text.uppercaseString.length == length);
  ROW(named(@"replace"), [text stringByReplacingOccurrencesOfString:@"fox" withString:@"cat"].length == length);
  ROW(named(@"split"), [text componentsSeparatedByString:@" "].count > 3);
  ROW(named(@"mutable-copy"), [[text mutableCopy] length] == length);
}

void timeStrings(void) {
  timeText(@"short", repeated(@"The quick brown fox ", 1));
  timeText(@"long", repeated(@"The quick brown fox ", 25));
  timeText(@"accents", repeated(@"The qu\u00efck brown fox ", 4));

  NSString *padded = repeated(@"  two words \n", 1), *integer = repeated(@"123", 2), *real = repeated(@"1234.5", 1);
  NSUInteger hash = @"a literal key".hash;
  NSCharacterSet *space = NSCharacterSet.whitespaceAndNewlineCharacterSet;
  NSMutableString *growing = [NSMutableString string];
  NSRegularExpression *pattern = [NSRegularExpression regularExpressionWithPattern:@"w(\\w+)s" options:0 error:NULL];

  ROW("string-hash-literal", @"a literal key".hash == hash);
  ROW("string-equal-literal", ![padded isEqual:@"other"]);
  ROW("string-character", [padded characterAtIndex:index & 7] != 0);
  ROW("string-prefix", [padded hasPrefix:@"  two"]);
  ROW("string-trim", [padded stringByTrimmingCharactersInSet:space].length == 9);
  ROW("string-int-value", integer.intValue == 123123);
  ROW("string-double-value", real.doubleValue == 1234.5);
  ROW("string-format", [NSString stringWithFormat:@"%@ and %ld", real, index].length > 11);
  ROW("string-format-real", [NSString stringWithFormat:@"%.2f", index / 8.0].length > 3);
  ROW("string-grow", (index & 63 ? [growing appendString:@"word "] : [growing setString:@"first"], growing.length));
  ROW("string-path", [@"/usr/lib" stringByAppendingPathComponent:@"file.txt"].pathExtension.length == 3);
  ROW("string-scan", [[NSScanner scannerWithString:integer] scanInt:NULL]);
  ROW("string-pattern", [pattern firstMatchInString:padded options:0 range:NSMakeRange(0, 12)].range.length == 5);
  ROW("character-set-member", [space characterIsMember:' ']);
  ROW("character-set-make", [[NSCharacterSet characterSetWithCharactersInString:@"*_`[]"] characterIsMember:'*']);
  ROW("character-set-invert", [space.invertedSet characterIsMember:'a']);
}
