// JSON is read strictly, keeps the kinds of its numbers, and is written as Apple's Foundation writes it.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

static id parse(NSString *text, NSJSONReadingOptions options) {
  return [NSJSONSerialization JSONObjectWithData:[text dataUsingEncoding:NSUTF8StringEncoding]
                                         options:options
                                           error:NULL];
}

static void show(id object, NSJSONWritingOptions options) {
  @try {
    NSData *data = [NSJSONSerialization dataWithJSONObject:object options:options error:NULL];
    printf("%.*s\n", (int)data.length, (const char *)data.bytes);
  } @catch (NSException *exception) {
    puts(exception.name.UTF8String);
  }
}

int main(void) {
  @autoreleasepool {
    show(parse(@"[true, 1, null, -9223372036854775808, 18446744073709551615, 0.1, 1e300, {}]", 0), 0);
    show(parse(@"[\"\\ud83d\\ude00/\\u0000\\n\\\"é\"]", 0), 0);
    show(parse(@"{\"b\": [1], \"a\": 1, \"a\": 2}", 0), NSJSONWritingSortedKeys | NSJSONWritingPrettyPrinted);
    show(parse(@" \"a/b\" ", NSJSONReadingFragmentsAllowed),
         NSJSONWritingFragmentsAllowed | NSJSONWritingWithoutEscapingSlashes);

    NSMutableDictionary *changed =
        parse(@"{\"a\": [\"x\"]}", NSJSONReadingMutableContainers | NSJSONReadingMutableLeaves);
    [changed[@"a"][0] appendString:@"y"];
    [changed[@"a"] addObject:@NO];
    show(changed, 0);

    NSStringEncoding encodings[] = {
        NSUTF16StringEncoding, NSUTF16BigEndianStringEncoding, NSUTF16LittleEndianStringEncoding,
        NSUTF32StringEncoding, NSUTF32BigEndianStringEncoding, NSUTF32LittleEndianStringEncoding};
    for (int index = 0; index < 6; index++) {
      NSData *data = [@"[\"é\"]" dataUsingEncoding:encodings[index]];
      printf("%d", [[NSJSONSerialization JSONObjectWithData:data options:0 error:NULL] isEqual:@[ @"é" ]]);
    }
    puts("");

    NSString *deep = [@"" stringByPaddingToLength:100000 withString:@"[" startingAtIndex:0];
    for (NSString *text in @[ @"", @"1", @"[1] x", @"[01]", @"{\"a\": [1, ", @"[\"\\ud800\"]", @"[1]\0", deep ]) {
      NSError *error = nil;
      NSData *data = [text dataUsingEncoding:NSUTF8StringEncoding];
      printf("%ld,", [NSJSONSerialization JSONObjectWithData:data options:0 error:&error] ? 0 : error.code);
    }
    puts("");

    NSMutableArray *cycle = [NSMutableArray array];
    [cycle addObject:cycle];
    for (id object in @[ @[ @{@"a" : @1} ], @"top", @{@1 : @2}, @[ @(NAN) ], @[ [NSDate date] ], cycle ])
      printf("%d", [NSJSONSerialization isValidJSONObject:object]);
    puts("");
    [cycle removeAllObjects];
    show(@[ @(INFINITY) ], 0);
  }
}
