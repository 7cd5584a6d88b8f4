// Property lists go through XML and come back equal; what is not one is refused.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSDictionary *list = @{
      @"a<" : @[ @YES, @-1, @0.1, @(ULLONG_MAX), @" é&\r", @{} ],
      @"b" : [NSDate dateWithTimeIntervalSince1970:86400],
      @"c" : [NSData dataWithBytes:"hi" length:2]
    };
    NSString *path = [NSTemporaryDirectory() stringByAppendingPathComponent:[NSUUID UUID].UUIDString];
    [list writeToFile:path atomically:YES];
    fputs(
        strstr([NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:NULL].UTF8String, "<plist"),
        stdout);
    printf("%d %d\n", [[NSMutableDictionary dictionaryWithContentsOfFile:path] isEqual:list],
           [NSArray arrayWithContentsOfFile:path] != nil);
    remove(path.UTF8String);

    for (NSString *text in @[
           @"", @"<array>", @"<dict><key>a</key></dict>", @"<dict><true/><true/></dict>", @"<integer>1x</integer>",
           @"<other/>", @"<data/>", @"<data></data>", @"<real>-INFINITY</real>"
         ]) {
      NSError *error = nil;
      NSData *data = [text dataUsingEncoding:NSUTF8StringEncoding];
      printf("%ld,", [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:&error]
                         ? 0
                         : error.code);
    }
    printf("%d\n", [NSPropertyListSerialization propertyList:@[ [NSNull null] ]
                                            isValidForFormat:NSPropertyListXMLFormat_v1_0]);
  }
}
